//! Files. A new one takes its rights from its folder, and none has a run bit.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::thread;
use std::time::Duration;

const FILE_SHARE_READ: u32 = 1;
const ERROR_SHARING_VIOLATION: i32 = 32;

/// The options of a file that has one writer and any number of readers. A lock would keep the
/// readers out too.
pub fn for_one_writer() -> OpenOptions {
    let mut options = File::options();
    options.share_mode(FILE_SHARE_READ);
    options
}

/// Waits until what has been written is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Windows may refuse while another copy, or a virus scanner, reads either file. That soon passes.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let is_busy = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
    };
    for _ in 0..100 {
        match fs::rename(from, to) {
            Err(error) if is_busy(&error) => thread::sleep(Duration::from_millis(5)),
            done => return done,
        }
    }
    Err(io::Error::other(
        "it can't be replaced; if it is open in Excel or another program, close it",
    ))
}

/// A file that is open for one writer can't be moved or replaced.
pub fn is_same_file(_: &Metadata, _: &Metadata) -> bool {
    true
}

pub fn copy_owner(_: &Metadata, _: &File) {}

pub fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn has_run_bit(_: &Path) -> bool {
    false
}
