//! The real binary, on pipes and on a pseudo-terminal. Tests and benchmarks share this.

#![allow(dead_code, reason = "each test and benchmark uses a part")]

#[cfg(unix)]
pub mod pty;
pub mod relay;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::Assert;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

/// A scratch folder for the game's files, so that no test touches the user's own.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap_or_default()
    }

    pub fn json(&self, args: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("{args} --json"), "").success().out()).unwrap()
    }

    /// Any program, in this folder and with a plain environment.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env_clear().env("TICTACTOE_HOME", self.path());
        command.envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("GAME", BINARY)]);
        // The first two find the toolchains, and Windows needs the others.
        for name in ["PATH", "RUSTUP_HOME", "PATHEXT", "SYSTEMROOT", "TEMP"] {
            command.envs(std::env::var_os(name).map(|value| (name, value)));
        }
        command
    }

    /// The game, with arguments as a shell would split them.
    pub fn game(&self, args: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shell_words::split(args).unwrap());
        // So that the tests of a class run on every system.
        let is_a_batch = ["mark ", "--submissions", "--roster"].iter().any(|it| args.contains(it));
        if is_a_batch && !has_sandbox() && !args.contains("--trust") {
            command.arg("--trust");
        }
        command
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Assert {
        assert_cmd::Command::from_std(self.game(args)).write_stdin(input).assert()
    }
}

/// Users need no other language, so the tests of one pass it over where it is missing; but never in CI.
pub fn has(command: &str) -> bool {
    std::env::var_os("CI").is_some() || which::which(command).is_ok()
}

/// It asks the kernel, and never the product. In CI the sandbox's tests run whatever the kernel says.
#[cfg(target_os = "linux")]
pub fn has_sandbox() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    std::env::var_os("CI").is_some() || strict.handle_access(AccessFs::ReadFile).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn has_sandbox() -> bool {
    false
}

/// A zip file of these names and contents.
pub fn zipped<N: AsRef<str>, C: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, C)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        let options = zip::write::SimpleFileOptions::DEFAULT.compression_level(Some(1));
        zip.start_file(name.as_ref(), options).unwrap();
        std::io::Write::write_all(&mut zip, content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub trait Printed {
    fn out(&self) -> String;
    fn err(&self) -> String;
}

impl Printed for Assert {
    fn out(&self) -> String {
        String::from_utf8(self.get_output().stdout.clone()).unwrap()
    }

    fn err(&self) -> String {
        String::from_utf8(self.get_output().stderr.clone()).unwrap()
    }
}

#[track_caller]
pub fn assert_holds(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in\n{text}");
}

/// A number from a Linux process's or thread's `status` file, such as `VmHWM` in kB.
pub fn status_field(folder: impl AsRef<Path>, field: &str) -> Option<u64> {
    let status = fs::read_to_string(folder.as_ref().join("status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?;
    line.split_whitespace().next()?.parse().ok()
}

/// Runs a command to its end, and gives its seconds and its peak memory in MB. Linux only.
pub fn measure(mut command: Command) -> (f64, f64) {
    let start = std::time::Instant::now();
    let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        peak = status_field(format!("/proc/{}", child.id()), "VmHWM").unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    (start.elapsed().as_secs_f64(), peak as f64 / 1000.0)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
