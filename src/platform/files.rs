//! Files, on Unix.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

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
