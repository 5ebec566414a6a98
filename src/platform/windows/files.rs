//! Files. A new one takes its rights from its folder, and none has a run bit.

use std::fs::{File, Metadata, OpenOptions};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;

const FILE_SHARE_READ: u32 = 1;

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
