//! Private copies of a folder, so that nothing changes the original and each game starts clean.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::{Language, Unfit, legible_text};
use crate::platform;
use crate::words::Size;

const MOST_FILES: usize = 5_000;
const LARGEST: Size = Size::of_megabytes(100);

/// A copy of a folder or of one file, without what tools have left there.
pub fn private_copy(source: &Path) -> Result<TempDir, Unfit> {
    if source == Path::new("") {
        return Err(Unfit::NothingHandedIn);
    }
    if !source.exists() {
        return Err(Unfit::NoFolder(source.to_owned()));
    }
    let copy = copy(source, |found| found.depth() == 0 || !is_clutter(found))?;
    // javac refuses a byte-order mark, and an accent that Windows has saved its own way.
    for found in WalkDir::new(copy.path()).into_iter().flatten() {
        if Language::of(found.path()) == Some(Language::Java)
            && let Ok(text) = legible_text(found.path())
        {
            fs::write(found.path(), text)?;
        }
    }
    Ok(copy)
}

/// A copy of a copy that is ready to run.
pub fn fresh_copy(source: &Path) -> io::Result<TempDir> {
    copy(source, |_| true)
}

/// Hidden files, a Mac's additions to a zip file, Python's environments, and caches.
fn is_clutter(found: &DirEntry) -> bool {
    let name = found.file_name().to_string_lossy();
    name.starts_with('.')
        || ["__MACOSX", "__pycache__"].contains(&&*name)
        || ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|sign| found.path().join(sign).exists())
}

/// Links are left out, since one may lead to somebody else's file.
fn copy(source: &Path, is_wanted: fn(&DirEntry) -> bool) -> io::Result<TempDir> {
    let copy = platform::scratch_folder()?;
    let top = if source.is_dir() { source } else { source.parent().unwrap_or(source) };
    let mut room = LARGEST.bytes + 1;
    for (number, found) in WalkDir::new(source).into_iter().filter_entry(is_wanted).enumerate() {
        let found = found?;
        let target = copy.path().join(found.path().strip_prefix(top).map_err(io::Error::other)?);
        if found.file_type().is_dir() {
            fs::create_dir_all(&target)?;
        } else if found.file_type().is_file() || (number == 0 && source.is_file()) {
            room -=
                io::copy(&mut File::open(found.path())?.take(room), &mut File::create(&target)?)?;
            // A zip file loses the run bit.
            platform::make_private(&target)?;
        }
        if number > MOST_FILES || room == 0 {
            return Err(io::Error::other(format!(
                "there are over {MOST_FILES} files and folders, or over {LARGEST}"
            )));
        }
    }
    Ok(copy)
}
