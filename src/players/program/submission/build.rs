//! A submission's build, in the sandbox and with limits.

use std::io;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use super::Unfit;
use crate::players::program::clock::{Charging, Clock, SLICE};
use crate::players::program::confinement;
use crate::players::program::group::Group;
use crate::players::program::stderr::StderrTail;
use crate::players::{Cancelled, Program};
use crate::words::Size;

/// A compiler needs more than the bot that it makes.
const MEMORY: Size = Size::of_megabytes(2000);

pub fn build(program: &Program, limit: Duration, cancelled: Cancelled) -> Result<(), Unfit> {
    let mut command = confinement::command(program, &confinement::readable_for(program)?)?;
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let mut group = Group::start(command)?;
    let output = StderrTail::follow(reader)?;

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
        if group.resident() > MEMORY {
            return Err(Unfit::BuildTooLarge(MEMORY));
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
