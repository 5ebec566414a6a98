//! Replacing a stored file: whole or not at all, and keeping its links and its mode.

use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Error, real_path};
use crate::host::platform;
use crate::sentences::say;

/// For `Stored::write`. Only the lock's holder comes here, so the temporary file can always have
/// the same name, and one that a killed copy has left goes with the next write.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Error> {
    let real = real_path(path);
    let mut name = OsString::from(".");
    name.extend([real.file_name().unwrap_or_default(), ".tictactoe-new".as_ref()]);
    let write = || write_by_way_of(&real.with_file_name(name), &real, &real, &json_text(value)?);
    write().map_err(Error::at(path))
}

pub(super) fn json_text(value: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

/// Writes `temporary`, with the mode and the owner of `model`, and then renames it to `path`.
pub(super) fn write_by_way_of(
    temporary: &Path,
    path: &Path,
    model: &Path,
    text: &str,
) -> io::Result<()> {
    let model = fs::metadata(model).ok();
    let _ = fs::remove_file(temporary);
    let write = || {
        let mut file = create_like(temporary, model.as_ref())?;
        file.write_all(text.as_bytes())?;
        platform::sync(&file)?;
        drop(file);
        platform::rename(temporary, path)
    };
    write().inspect_err(|_| _ = fs::remove_file(temporary))
}

/// A new file, with the mode and the owner of the one whose place it is to take.
pub(super) fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    let Some(old) = old else { return File::create_new(path) };
    check_is_not_read_only(old)?;
    let file = File::create_new(path)?;
    platform::copy_owner(old, &file);
    // Some file systems have no modes, which is no reason to lose a game.
    let _ = file.set_permissions(old.permissions());
    Ok(file)
}

pub(super) fn check_is_not_read_only(file: &Metadata) -> io::Result<()> {
    if file.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, say!("file-read-only")));
    }
    Ok(())
}

/// Moves a file out of the way, as `saved.json` to `saved.damaged-1.json`, and gives its new path.
pub fn set_aside(path: &Path, label: &str) -> Result<PathBuf, Error> {
    let mut number = 1;
    loop {
        let mut aside = path.with_extension(format!("{label}-{number}")).into_os_string();
        if let Some(extension) = path.extension() {
            aside.extend([".".as_ref(), extension]);
        }
        if fs::symlink_metadata(&aside).is_err() {
            platform::rename(path, aside.as_ref()).map_err(Error::at(path))?;
            return Ok(aside.into());
        }
        number += 1;
    }
}
