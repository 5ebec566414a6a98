//! What a course system exports: a zip or a folder, with the work of a whole class.

mod gradescope;
mod systems;
#[cfg(test)]
mod tests;
mod unpack;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

pub use systems::{common_start, moodle_folder};

use crate::host::program::submission::{SIGNS_OF_CLUTTER, is_left_by_tools, is_own};
use crate::host::store::{Error, Zip};
use crate::words::all_of;

/// The system makes this zip, so the limit only stops a file that is something else.
const MOST_ENTRIES: u64 = 500_000;

pub struct Download {
    zip: Option<Mutex<Zip>>,
    pub works: Vec<Work>,
}

/// One thing that was handed in.
#[derive(Clone, Debug)]
pub struct Work {
    /// What the download calls it.
    pub label: String,
    pub system: System,
    /// There is at least one.
    pub owners: Vec<Owner>,
    /// Whether it came with text that was typed into the system.
    pub has_text: bool,
    /// Whether it is a loose file that is no program, and may well be nobody's work.
    pub is_stray: bool,
    /// For its report.
    pub remark: Option<String>,
    files: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    Canvas,
    Moodle,
    Blackboard,
    Gradescope,
    GitHub,
    /// A file or a folder has its owner's name or id.
    None,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// It is empty if the download gives none.
    pub id: String,
}

/// A file, with its path from some folder.
#[derive(Clone, Debug)]
struct Item {
    parts: Vec<String>,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    Disk(PathBuf),
    /// Its place in the zip.
    Packed(usize),
    /// Not a file, but a student's folder, which may hold nothing.
    Folder,
}

impl Work {
    pub fn name(&self) -> String {
        all_of(&Vec::from_iter(self.owners.iter().map(|owner| owner.name.as_str())))
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }
}

impl Download {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let open = || {
            let mut download = Self { zip: None, works: Vec::new() };
            let items = if path.is_dir() {
                items_in_folder(path)?
            } else {
                let mut zip = Zip::open(path, MOST_ENTRIES)?;
                let items = items_in_zip(&mut zip);
                download.zip = Some(Mutex::new(zip));
                items
            };
            let name = dunce::canonicalize(path)?.file_stem().unwrap_or_default().to_owned();
            download.works = systems::works(&download, &name.to_string_lossy(), items)?;
            io::Result::Ok(download)
        };
        open().map_err(Error::at(path))
    }

    /// Copies at most `most` bytes, and says how many.
    fn copy(&self, origin: &Origin, to: &mut impl Write, most: u64) -> io::Result<u64> {
        match (origin, &self.zip) {
            (Origin::Disk(path), _) => io::copy(&mut File::open(path)?.take(most), to),
            (Origin::Packed(place), Some(zip)) => {
                zip.lock().unwrap_or_else(PoisonError::into_inner).copy(*place, to, most)
            }
            _ => Ok(0),
        }
    }

    /// The start of a file that the system has written.
    fn text_of(&self, item: &Item, most: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.copy(&item.origin, &mut bytes, most)?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }
}

/// A student's own folder may be a link, but nothing within it.
fn items_in_folder(root: &Path) -> io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for top in fs::read_dir(root)? {
        let top = top?.path();
        for found in WalkDir::new(&top).into_iter().filter_entry(is_own) {
            // What can't be listed is refused later, as part of its owner's work.
            let (path, is_file) = match found {
                Ok(found) => (found.path().to_owned(), found.file_type().is_file()),
                Err(error) => (error.path().unwrap_or(&top).to_owned(), true),
            };
            let parts = path.strip_prefix(root).map_err(io::Error::other)?.iter();
            let parts = parts.map(|part| part.to_string_lossy().nfc().collect()).collect();
            if is_file || path == top && top.is_file() {
                items.push(Item { parts, origin: Origin::Disk(path) });
            } else if path == top {
                items.push(Item { parts, origin: Origin::Folder });
            }
        }
    }
    Ok(items)
}

/// Without what tools have left there.
fn items_in_zip(zip: &mut Zip) -> Vec<Item> {
    let entries = zip.entries();
    let is_a_sign = |parts: &&Vec<String>| {
        SIGNS_OF_CLUTTER.iter().any(|sign| parts.last().is_some_and(|it| it == sign))
    };
    let signs: HashSet<Vec<String>> =
        entries.iter().map(|it| &it.parts).filter(is_a_sign).cloned().collect();
    let mut items = Vec::new();
    for entry in entries {
        let parts = entry.parts;
        let is_clutter = |depth: usize| {
            let is_beside = |sign: &str| {
                !signs.is_empty() && signs.contains(&[&parts[..depth], &[sign.to_owned()]].concat())
            };
            is_left_by_tools(&parts[depth], is_beside)
        };
        if !(0..parts.len()).any(is_clutter) {
            items.push(Item { parts, origin: Origin::Packed(entry.place) });
        }
    }
    items
}
