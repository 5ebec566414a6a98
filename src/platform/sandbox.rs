//! Landlock. This program starts itself as a launcher, which gives up its rights and then becomes
//! the bot. That needs no `unsafe`.

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{getpid, set_child_subreaper};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::complain;

/// The launcher's first argument. The paths that may be read follow it, then `--` and the command.
const LAUNCHER: &str = "--launch-in-sandbox";
/// All that this version can stop is stopped, as far as the kernel knows it.
const NEWEST: ABI = ABI::V10;

/// What this kernel's sandbox lets a bot do that a newer one would stop. `None` if it has no sandbox.
pub fn sandbox_gaps() -> Option<Vec<&'static str>> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict().handle_access(AccessFs::ReadFile).ok()?;
    let mut gaps = Vec::new();
    if strict().handle_access(AccessFs::Truncate).is_err() {
        gaps.push("empty your files (Linux 6.2 stops that)");
    }
    if strict().handle_access(AccessNet::ConnectTcp).is_err() {
        gaps.push("open TCP connections (Linux 6.7 stops that)");
    }
    if strict().scope(Scope::Signal).is_err() {
        gaps.push("signal other programs (Linux 6.12 stops that)");
    }
    Some(gaps)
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
pub fn launch_if_asked() -> Option<u8> {
    let mut args = env::args_os().skip(1);
    if args.next()? != LAUNCHER {
        return None;
    }
    let readable = Vec::from_iter(args.by_ref().take_while(|arg| arg != "--"));
    let program = args.next()?;
    // Its orphans then stay its children, to be charged and paused with it.
    let _ = set_child_subreaper(Some(getpid()));
    let error = match give_up_rights(&readable) {
        Ok(()) => Command::new(&program).args(args).exec(),
        Err(error) => error,
    };
    complain(format_args!("{}: {error}", program.display()));
    Some(if error.kind() == ErrorKind::NotFound { 127 } else { 126 })
}

fn give_up_rights(readable: &[OsString]) -> io::Result<()> {
    // Root could otherwise read other programs' memory, whatever Landlock says.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    restrict(readable).map_err(io::Error::other)
}

fn restrict(readable: &[OsString]) -> Result<(), RulesetError> {
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::IoctlDev;
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules([".", "/dev/null"], AccessFs::from_all(NEWEST) & !devices))?
        .restrict_self()?;
    Ok(())
}
