//! Only Linux has a sandbox.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

pub fn has_sandbox() -> bool {
    false
}

pub fn sandboxed(program: OsString, _: &[PathBuf]) -> Command {
    Command::new(program)
}

pub(super) fn launch_if_asked() -> Option<u8> {
    None
}
