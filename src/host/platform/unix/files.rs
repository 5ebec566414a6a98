//! Files.

use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

use rustix::io::Errno;

/// The options of a file that has one writer and any number of readers. Its lock sees to that.
pub fn for_one_writer() -> OpenOptions {
    File::options()
}

/// Waits until what has been written is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        // A Mac refuses its thorough kind of sync in a network folder.
        Err(error) if Errno::from_io_error(&error) == Some(Errno::NOTSUP) => {
            Ok(rustix::fs::fsync(file)?)
        }
        synced => synced,
    }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Gives a new file the group and the owner of an old one, as far as this user may.
pub fn copy_owner(old: &Metadata, new: &File) {
    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
}

pub fn is_same_file(one: &Metadata, other: &Metadata) -> bool {
    one.dev() == other.dev() && one.ino() == other.ino()
}

/// Lets its owner read, write and run it, and nobody else.
pub fn make_private(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

pub fn has_run_bit(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.mode() & 0o111 != 0)
}
