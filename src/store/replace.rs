//! The one way to replace a file: whole or not at all, and keeping its links and its mode.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::NamedTempFile;

use super::{Error, real_path};
use crate::platform;

/// Gives a file this content. A device or a pipe, such as `/dev/stdout`, is only written to.
pub fn replace(path: &Path, content: &[u8]) -> Result<(), Error> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, content).map_err(Error::at(path));
    }
    Staged::new(path, content)?.commit()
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
            fs::rename(path, &aside).map_err(Error::at(path))?;
            return Ok(aside.into());
        }
        number += 1;
    }
}

/// A file's next content, safe on the disk but not yet in its place.
pub struct Staged {
    /// `None` removes the file.
    content: Option<NamedTempFile>,
    path: PathBuf,
}

impl Staged {
    fn new(path: &Path, content: &[u8]) -> Result<Self, Error> {
        let content = write_beside(&real_path(path), content).map_err(Error::at(path))?;
        Ok(Self { content: Some(content), path: path.to_owned() })
    }

    pub fn json(path: &Path, value: &impl Serialize) -> Result<Self, Error> {
        let text = serde_json::to_string_pretty(value).map_err(io::Error::from);
        Self::new(path, (text.map_err(Error::at(path))? + "\n").as_bytes())
    }

    pub fn removal(path: &Path) -> Self {
        Self { content: None, path: path.to_owned() }
    }

    pub fn commit(self) -> Result<(), Error> {
        let real = real_path(&self.path);
        let done = match self.content {
            Some(file) => platform::rename(&file.into_temp_path(), &real),
            None if real.exists() => fs::remove_file(real),
            None => Ok(()),
        };
        done.map_err(Error::at(&self.path))
    }
}

/// A temporary file in the folder of `path`, with the mode and the owner that `path` has.
fn write_beside(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Made as any file is: a temporary one would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        platform::copy_owner(&old, file.as_file());
        // Some file systems have no modes, which is no reason to lose a game.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.as_file_mut().write_all(content)?;
    platform::sync(file.as_file())?;
    Ok(file)
}
