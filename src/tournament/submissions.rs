//! A folder of submissions, as a course system exports it.

use std::fs;
use std::path::Path;

use super::Entry;
use crate::store::Error;

pub struct Submissions {
    /// By name.
    pub entries: Vec<Entry>,
    /// The names of the files that are in no student's folder.
    pub loose_files: Vec<String>,
}

impl Submissions {
    pub fn read(root: &Path) -> Result<Self, Error> {
        let found: Result<Vec<_>, _> = fs::read_dir(root).map_err(Error::at(root))?.collect();
        let mut found = found.map_err(Error::at(root))?;
        found.sort_unstable_by_key(fs::DirEntry::file_name);
        let mut submissions = Self { entries: Vec::new(), loose_files: Vec::new() };
        for item in found {
            let name = item.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') || name == "__MACOSX" {
                continue;
            }
            if item.path().is_dir() {
                submissions.entries.push(Entry::of_submission(&name, &name, item.path()));
            } else {
                submissions.loose_files.push(name);
            }
        }
        Ok(submissions)
    }
}
