//! What a program in the sandbox may read, and the environment that it gets.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, io};

use super::Limits;
use super::unfit::Unfit;
use crate::host::platform;
use crate::players::Program;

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
const INSTALLED: [&str; 10] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "release",
    "pyvenv.cfg",
    "ssl/openssl.cnf",
];
/// Version managers put a stand-in on `PATH`. These commands print the prefixes behind it.
const WHERE_IS: [[&str; 3]; 3] = [
    ["python3", "-Ic", "import sys; print(sys.prefix); print(sys.base_prefix)"],
    ["node", "-p", "path.resolve(process.execPath, '../..')"],
    ["rustc", "--print", "sysroot"],
];
/// The rest of the environment may hold the user's secrets.
const KEPT_VARIABLES: [&str; 4] = ["LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"];
/// A folder in the program's own, and what Python finds there as it starts.
const FOR_PYTHON: (&str, &str) =
    (".python", include_str!("../../../assets/adapters/sitecustomize.py"));

/// The prefixes of the toolchains that are not the system's own.
static TOOLCHAINS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut prefixes = Vec::new();
    for [program, arguments @ ..] in WHERE_IS {
        if let Ok(answer) = Command::new(program).args(arguments).stdin(Stdio::null()).output() {
            prefixes.extend(String::from_utf8_lossy(&answer.stdout).lines().map(PathBuf::from));
        }
    }
    prefixes.extend(java_home());
    prefixes.retain(|prefix| {
        prefix.is_absolute() && !SYSTEM_PREFIXES.map(Path::new).contains(&prefix.as_path())
    });
    prefixes
});

/// The rights of a program that runs in a private copy.
pub enum Confinement {
    UsersOwnRights,
    Sandbox { readable: Vec<PathBuf> },
}

impl Confinement {
    /// It may read the system, the toolchains, and the installation of a command that is left to `PATH`.
    pub fn of(program: &Program, limits: Limits) -> Result<Self, Unfit> {
        let name = &program.words[0];
        let on_path = match program.file() {
            Some(_) => None,
            None => Some(which::which(name).map_err(|_| Unfit::NotInstalled(name.clone()))?),
        };
        // On a Mac, merely asking for a toolchain may offer to install it.
        if !limits.use_the_sandbox() {
            return Ok(Self::UsersOwnRights);
        }
        let mut readable = Vec::from(SYSTEM.map(PathBuf::from));
        let mut prefixes = Vec::from(SYSTEM_PREFIXES.map(PathBuf::from));
        prefixes.extend_from_slice(&TOOLCHAINS);
        if let Some(file) = on_path {
            let prefix = prefix_of(&file);
            // Nobody hands in one of our own players.
            if prefix.is_none() || prefix != env::current_exe().ok().and_then(|it| prefix_of(&it)) {
                prefixes.extend(prefix.filter(|prefix| env::home_dir().as_ref() != Some(prefix)));
                readable.push(file);
            }
        }
        for prefix in prefixes {
            readable.extend(INSTALLED.map(|part| prefix.join(part)));
        }
        readable.extend(python_user_base().map(|base| base.join("lib")));
        readable.retain(|path| path.exists());
        Ok(Self::Sandbox { readable })
    }

    pub fn is_sandbox(&self) -> bool {
        matches!(self, Self::Sandbox { .. })
    }

    pub fn let_read(&mut self, file: PathBuf) {
        if let Self::Sandbox { readable } = self {
            readable.push(file);
        }
    }

    /// The command that runs a program in its folder. In the sandbox, that is its home too.
    pub fn command(&self, program: &Program) -> io::Result<Command> {
        let Self::Sandbox { readable } = self else { return program.command() };
        let mut command = platform::sandboxed(program.executable()?, readable);
        program.finish(&mut command);
        command.env_clear().env("PATH", path());
        command.envs(
            env::vars_os().filter(|(name, _)| KEPT_VARIABLES.iter().any(|kept| name == kept)),
        );
        command.envs(python_user_base().map(|base| ("PYTHONUSERBASE", base)));
        let folder = program.folder.path();
        command.envs(["HOME", "TMPDIR"].map(|name| (name, folder)));
        command.env("PYTHONPATH", folder.join(FOR_PYTHON.0));
        // A library for numbers would start a thread for each core, and all of them are charged.
        command.env("OMP_NUM_THREADS", "1");
        Ok(command)
    }

    /// Adds what the sandbox needs to a copy in which nothing has run yet.
    pub fn furnish(folder: &Path) -> io::Result<()> {
        let (name, text) = FOR_PYTHON;
        fs::create_dir_all(folder.join(name))?;
        fs::write(folder.join(name).join("sitecustomize.py"), text)
    }
}

/// Java is slow to ask, so it is asked only if what is on `PATH` is not in its installation.
fn java_home() -> Option<PathBuf> {
    let java = which::which("java").ok()?;
    let mut home = prefix_of(&java).filter(|home| home.join("lib/jvm.cfg").exists());
    if home.is_none() {
        let mut question = Command::new(java);
        question.args(["-XshowSettings:properties", "-version"]).stdin(Stdio::null());
        let settings = String::from_utf8_lossy(&question.output().ok()?.stderr).into_owned();
        home = settings
            .lines()
            .find_map(|it| it.trim().strip_prefix("java.home = "))
            .map(PathBuf::from);
    }
    // Java 8 names a folder within its installation.
    home.map(|home| if home.ends_with("jre") { home.with_file_name("") } else { home })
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
