//! What is left without signals or process groups.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command};

use super::{Activity, Exit, Signal};

pub fn locale_is_utf8() -> bool {
    true
}

pub fn watch_signals(_: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn stopped() -> Option<Exit> {
    None
}

pub fn watch_for_hang_up(_: impl FnOnce() + Send + 'static) {}

pub fn suspend() -> Option<Exit> {
    None
}

pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn kill_group(child: &mut Child) {
    if child.kill().is_ok() {
        let _ = child.wait();
    }
}

pub fn kill_all_groups() {}

pub fn pause_group(_: &Child, _: &[i32]) {}

pub fn resume_group(_: &Child, _: &[i32]) {}

pub fn has_unread_input(_: &ChildStdin) -> bool {
    false
}

pub fn most_open_files() -> Option<u64> {
    None
}

pub fn most_address_space() -> Option<u64> {
    None
}

pub fn is_shortage(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::OutOfMemory
}

pub fn this_thread() -> Option<PathBuf> {
    None
}

pub fn activity(_: &Child, _: Option<&PathBuf>) -> Activity {
    Activity::default()
}

pub fn copy_owner(_: &Metadata, _: &File) {}

pub fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn has_run_bit(_: &Path) -> bool {
    false
}

/// Stable Rust tells no file's identity here, and this is the nearest thing.
pub fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    one.created().ok() == other.created().ok()
}
