//! Only Linux has a sandbox.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

pub fn sandbox_gaps() -> Option<Vec<&'static str>> {
    None
}

pub fn sandboxed(program: OsString, _: &[PathBuf]) -> Command {
    Command::new(program)
}

pub fn launch_if_asked() -> Option<u8> {
    None
}
