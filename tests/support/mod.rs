//! The real binary, on pipes and on a pseudo-terminal. Tests and benchmarks share this.

#![allow(dead_code, reason = "each test and benchmark uses a part")]

#[cfg(unix)]
pub mod pty;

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

    /// Any program, in this folder and with a plain environment.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env_clear().env("TICTACTOE_HOME", self.path());
        command.envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("GAME", BINARY)]);
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command
    }

    /// The game, with arguments as a shell would split them.
    pub fn game(&self, args: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shell_words::split(args).unwrap());
        command
    }

    pub fn run(&self, args: &str, input: impl Into<Vec<u8>>) -> Assert {
        assert_cmd::Command::from_std(self.game(args)).write_stdin(input).assert()
    }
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
    let status = std::fs::read_to_string(folder.as_ref().join("status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?;
    line.split_whitespace().next()?.parse().ok()
}
