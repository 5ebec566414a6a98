//! What a program in the sandbox may read, and the environment that it gets.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, io};

use super::Program;
use super::submission::Unfit;
use crate::platform;

const SYSTEM: [&str; 9] = [
    "/etc",
    "/usr/share",
    "/nix/store",
    "/proc",
    "/sys",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/usr/local/share",
];
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// What is installed under a prefix. The prefix itself may be a folder of private files.
const INSTALLED: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// Version managers put a stand-in on `PATH`. These commands print the prefixes behind it.
const WHERE_IS: [[&str; 3]; 3] = [
    ["python3", "-Ic", "import sys; print(sys.prefix); print(sys.base_prefix)"],
    ["node", "-p", "path.resolve(process.execPath, '../..')"],
    ["rustc", "--print", "sysroot"],
];
/// The rest of the environment may hold the user's secrets.
const KEPT_VARIABLES: [&str; 4] = ["LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"];

/// The prefixes of the toolchains that are not the system's own.
static TOOLCHAINS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut prefixes = Vec::new();
    for [program, arguments @ ..] in WHERE_IS {
        if let Ok(answer) = Command::new(program).args(arguments).stdin(Stdio::null()).output() {
            prefixes.extend(String::from_utf8_lossy(&answer.stdout).lines().map(PathBuf::from));
        }
    }
    prefixes.extend(which::which("java").ok().and_then(|java| prefix_of(&java)));
    prefixes.retain(|prefix| {
        prefix.is_absolute() && !SYSTEM_PREFIXES.map(Path::new).contains(&prefix.as_path())
    });
    prefixes
});

/// The system, the toolchains, and the installation of a command that is left to `PATH`.
pub fn readable_for(program: &Program) -> Result<Vec<PathBuf>, Unfit> {
    let name = &program.words[0];
    let on_path = match program.file() {
        Some(_) => None,
        None => Some(which::which(name).map_err(|_| Unfit::NotInstalled(name.clone()))?),
    };
    // On a Mac, merely asking for a toolchain may offer to install it.
    if platform::sandbox_gaps().is_none() {
        return Ok(Vec::new());
    }
    let mut readable = Vec::from(SYSTEM.map(PathBuf::from));
    let mut prefixes = Vec::from(SYSTEM_PREFIXES.map(PathBuf::from));
    prefixes.extend_from_slice(&TOOLCHAINS);
    if let Some(file) = on_path {
        let prefix = prefix_of(&file);
        // Nobody hands in one of our own players.
        if prefix.is_none() || prefix != env::current_exe().ok().and_then(|ours| prefix_of(&ours)) {
            prefixes.extend(prefix.filter(|prefix| env::home_dir().as_ref() != Some(prefix)));
            readable.push(file);
        }
    }
    for prefix in prefixes {
        readable.extend(INSTALLED.map(|part| prefix.join(part)));
    }
    readable.extend(python_user_base().map(|base| base.join("lib")));
    readable.retain(|path| path.exists());
    Ok(readable)
}

/// The command that runs a program in its folder, which is its home too.
pub fn command(program: &Program, readable: &[PathBuf]) -> io::Result<Command> {
    let mut command = platform::sandboxed(program.executable()?, readable);
    program.finish(&mut command);
    if platform::sandbox_gaps().is_some() {
        command.env_clear().env("PATH", path());
        command.envs(
            env::vars_os().filter(|(name, _)| KEPT_VARIABLES.iter().any(|kept| name == kept)),
        );
        command.envs(python_user_base().map(|base| ("PYTHONUSERBASE", base)));
        command.envs(["HOME", "TMPDIR"].map(|name| (name, program.folder.path())));
    }
    Ok(command)
}

/// The real toolchains come before their stand-ins, which can't be read.
fn path() -> OsString {
    let own = env::var_os("PATH").unwrap_or_default();
    let real = TOOLCHAINS.iter().map(|prefix| prefix.join("bin"));
    env::join_paths(real.chain(env::split_paths(&own))).unwrap_or_else(|_| own.clone())
}

/// Where `pip install --user` puts packages.
fn python_user_base() -> Option<PathBuf> {
    env::home_dir().map(|home| home.join(".local"))
}

fn prefix_of(executable: &Path) -> Option<PathBuf> {
    let real = fs::canonicalize(executable).ok()?;
    let folder = real.parent().filter(|folder| folder.ends_with("bin"))?;
    folder.parent().map(Path::to_owned)
}
