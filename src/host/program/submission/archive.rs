//! An archive among a submission's files, which may hold another version of it.

use std::fs;
use std::path::Path;

use super::Language;
use crate::host::store::Zip;
use crate::words::FILE_LIMIT;

/// The endings of those that can't be looked into.
const CLOSED: [&str; 7] = [".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".rar", ".7z"];

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

pub fn is_archive(name: &str) -> bool {
    is_zip(name) || CLOSED.iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// Whether an archive may hold a source file that is not among the `files` beside it.
pub fn may_hold_another_version(top: &Path, archive: &str, files: &[String]) -> bool {
    if !is_zip(archive) {
        return true;
    }
    let Ok(mut zip) = Zip::open(&top.join(archive), Zip::MOST_IN_A_SUBMISSION) else { return true };
    for entry in zip.entries() {
        let name = entry.parts.last().map_or("", String::as_str);
        let is_clutter = entry.parts.iter().any(|part| super::is_clutter(part));
        if is_clutter || Language::of(Path::new(name)).is_none() {
            continue;
        }
        let mut packed = Vec::new();
        if zip.copy(entry.place, &mut packed, FILE_LIMIT as u64).is_err() {
            return true;
        }
        let mut namesakes = files.iter().filter(|file| file.ends_with(name));
        if !namesakes.any(|file| fs::read(top.join(file)).is_ok_and(|beside| beside == packed)) {
            return true;
        }
    }
    false
}
