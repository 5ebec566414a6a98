//! The sandbox: Landlock for paths, and seccomp for all that Landlock leaves open. This program starts
//! itself as a launcher, which gives up its rights and then becomes the bot. That needs no `unsafe`.

mod calls;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::complain;
use calls::Signals;

/// The launcher's first argument. The paths that may be read follow it, then `--` and the command.
const LAUNCHER: &str = "--launch-in-sandbox";
/// It tells our adapter for Python that a bot can't signal its own children.
const NO_SIGNALS: &str = "TICTACTOE_NO_SIGNALS";
/// All that this version can stop is stopped, as far as the kernel knows it.
const NEWEST: ABI = ABI::V10;
/// It holds between the referee's looks, which find a smaller file too large and say so.
const LARGEST_FILE: u64 = 256 << 20;
const MOST_OPEN_FILES: u64 = 1024;

pub fn has_sandbox() -> bool {
    static HAS: LazyLock<bool> = LazyLock::new(|| {
        // A filter holds only for the thread that tries it.
        let trial = thread::Builder::new().spawn(|| calls::restrict(Signals::Scoped).is_ok());
        strict().handle_access(AccessFs::ReadFile).is_ok()
            && trial.map_or(true, |trial| trial.join().unwrap_or(false))
    });
    *HAS
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// A command whose program may write only in the folder where it runs, and read only there and in
/// `readable`.
pub fn sandboxed(program: OsString, readable: &[PathBuf]) -> Command {
    // This name still works when the program's file has been replaced.
    let mut command = Command::new("/proc/self/exe");
    command.arg(LAUNCHER).args(readable).arg("--").arg(program);
    command
}

/// If this process is a launcher, it becomes the bot, or gives the status that a shell would.
pub(super) fn launch_if_asked() -> Option<u8> {
    let mut args = env::args_os().skip(1);
    if args.next()? != LAUNCHER {
        return None;
    }
    let readable = Vec::from_iter(args.by_ref().take_while(|arg| arg != "--"));
    let program = args.next()?;
    // Its orphans then stay its children, to be charged and paused with it.
    let _ = set_child_subreaper(Some(getpid()));
    let mut command = Command::new(&program);
    let mut signals = Signals::Scoped;
    if strict().scope(Scope::Signal).is_err() {
        signals = Signals::Open;
        command.env(NO_SIGNALS, "1");
    }
    let error = match give_up_rights(&readable, signals) {
        Ok(()) => command.args(args).exec(),
        Err(error) => error,
    };
    complain(format_args!("{}: {error}", program.display()));
    Some(if error.kind() == ErrorKind::NotFound { 127 } else { 126 })
}

fn give_up_rights(readable: &[OsString], signals: Signals) -> io::Result<()> {
    // Root could otherwise read other programs' memory, whatever Landlock says.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    lower(Resource::Fsize, LARGEST_FILE)?;
    lower(Resource::Core, 0)?;
    lower(Resource::Nofile, MOST_OPEN_FILES)?;
    restrict_paths(readable).map_err(io::Error::other)?;
    calls::restrict(signals).map_err(io::Error::other)
}

fn lower(resource: Resource, most: u64) -> io::Result<()> {
    let limit = Some(getrlimit(resource).current.unwrap_or(most).min(most));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

fn restrict_paths(readable: &[OsString]) -> Result<(), RulesetError> {
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::IoctlDev;
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules([".", "/dev/null"], AccessFs::from_all(NEWEST) & !devices))?
        .restrict_self()?;
    Ok(())
}
