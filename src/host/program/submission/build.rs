//! A submission's build, in the sandbox and with limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::{Instant, SystemTime};

use walkdir::WalkDir;

use crate::host::Cancelled;
use crate::host::program::Limits;
use crate::host::program::allowance::Allowance;
use crate::host::program::clock::{Charging, Clock, SLICE};
use crate::host::program::confinement::Confinement;
use crate::host::program::group::Group;
use crate::host::program::stderr::StderrTail;
use crate::host::program::unfit::Unfit;
use crate::players::Program;
use crate::words::Size;

/// A compiler needs more than the bot that it makes.
const MEMORY: Size = Size::of_megabytes(2000);

pub fn build(program: &Program, limits: Limits, cancelled: Cancelled) -> Result<(), Unfit> {
    let mut command = Confinement::of(program, limits)?.command(program)?;
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let allowance = Allowance::new(Some(MEMORY), Some(program.folder.path()));
    let mut group = Group::start(command, allowance)?;
    let output = StderrTail::follow(reader)?;

    let limit = limits.build_time;
    let mut clock = Clock::start(limit, Charging::OneCore, Instant::now());
    let status = loop {
        if cancelled() {
            return Err(Unfit::Cancelled);
        }
        if let Some(status) = group.leader.try_wait()? {
            break Some(status);
        }
        if clock.is_up(Instant::now(), || group.look(None)) {
            break None;
        }
        if let Some(excess) = group.excess() {
            return Err(Unfit::BuildTooLarge(excess));
        }
        thread::sleep(SLICE);
    };
    group.kill();
    match status {
        Some(status) if status.success() => Ok(()),
        Some(status) => {
            Err(Unfit::BuildFailed { command: program.clone(), status, output: output.text() })
        }
        None => Err(Unfit::BuildTooLong { limit, output: output.text() }),
    }
}

/// Runs a Makefile that no `bot.toml` names. Gives the path of its program, if it makes just one.
pub fn make(make: &Program, limits: Limits, cancelled: Cancelled) -> Result<Option<String>, Unfit> {
    let top = make.folder.path();
    let before = executables_in(top);
    match build(make, limits, cancelled) {
        Err(Unfit::BuildFailed { .. } | Unfit::NotInstalled(_)) => return Ok(None),
        built => built?,
    }
    let mut made = executables_in(top);
    made.retain(|it| !before.contains(it) && !it.0.contains("test") && !it.0.contains(".so"));
    Ok(if made.len() == 1 { made.pop().map(|(path, _)| path) } else { None })
}

/// Each with its date.
fn executables_in(top: &Path) -> Vec<(String, SystemTime)> {
    let mut executables = Vec::new();
    for found in WalkDir::new(top).into_iter().flatten() {
        if found.file_type().is_file()
            && is_executable(found.path())
            && let Ok(path) = found.path().strip_prefix(top)
            && let Ok(date) = found.path().metadata().and_then(|file| file.modified())
        {
            executables.push((format!("./{}", path.display()), date));
        }
    }
    executables
}

/// An ELF file's 17th byte gives its kind, and 1 is an object file.
fn is_executable(path: &Path) -> bool {
    let mut header = [0; 17];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.starts_with(b"\x7fELF")
        && header[16] != 1
}
