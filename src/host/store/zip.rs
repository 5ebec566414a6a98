//! A zip file that anyone may have made.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipError;

/// It starts the record of each file in a zip's directory.
const RECORD: u32 = u32::from_be_bytes(*b"PK\x01\x02");
/// A record takes at least this many bytes.
const SHORTEST_RECORD: u64 = 46;

pub struct Zip(ZipArchive<BufReader<File>>);

/// A file in a zip.
pub struct ZipEntry {
    pub place: usize,
    /// Its path, with nothing in it that could lead out of a folder.
    pub parts: Vec<String>,
}

impl Zip {
    /// It leaves room for a Python environment or a repository, which are not unpacked.
    pub const MOST_IN_A_SUBMISSION: u64 = 50_000;

    /// Refuses one with over `most` entries, before its directory can fill the memory.
    pub fn open(path: &Path, most: u64) -> io::Result<Self> {
        let mut file = BufReader::new(File::open(path)?);
        let may_have_more = file.get_ref().metadata()?.len() > most * SHORTEST_RECORD;
        if may_have_more && has_more_records_than(most, &mut file)? {
            return Err(io::Error::other(format!("it holds over {most} files")));
        }
        file.rewind()?;
        match ZipArchive::new(file) {
            Err(ZipError::InvalidArchive(_)) => {
                Err(io::Error::other("it is no zip file, or is damaged"))
            }
            opened => Ok(Self(opened?)),
        }
    }

    /// Its files, without its folders and links.
    pub fn entries(&mut self) -> Vec<ZipEntry> {
        let mut entries = Vec::new();
        for place in 0..self.0.len() {
            let Ok(file) = self.0.by_index_raw(place) else { continue };
            // A Mac writes UTF-8 without saying so.
            let name = match str::from_utf8(file.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => file.name().map(String::from).unwrap_or_default(),
            };
            let parts = safe_parts(&name);
            if !file.is_dir() && !file.is_symlink() && !parts.is_empty() {
                entries.push(ZipEntry { place, parts });
            }
        }
        entries
    }

    /// Unpacks at most `most` bytes of a file, whatever size it claims, and says how many.
    pub fn copy(&mut self, place: usize, to: &mut impl Write, most: u64) -> io::Result<u64> {
        io::copy(&mut self.0.by_index(place)?.take(most), to)
    }
}

fn has_more_records_than(most: u64, file: &mut BufReader<File>) -> io::Result<bool> {
    let mut records = 0;
    let mut last_four = 0;
    for byte in file.bytes() {
        last_four = last_four << 8 | u32::from(byte?);
        records += u64::from(last_four == RECORD);
        if records > most {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Accents are composed, as source code has them in the names of its files.
fn safe_parts(name: &str) -> Vec<String> {
    let is_unsafe = |c: char| c.is_control() || cfg!(windows) && "<>:\"|?*".contains(c);
    let name: String = name.nfc().map(|c| if is_unsafe(c) { '_' } else { c }).collect();
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    parts.map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use std::path::{Component, PathBuf};

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::game::testing::seeded())]

        #[test]
        fn no_name_leads_out_of_a_folder(name in r"(\.\.|\.|/|\\|C:|a| |\x00|é){0,8}") {
            let path = PathBuf::from_iter(safe_parts(&name));
            prop_assert!(path.components().all(|part| matches!(part, Component::Normal(_))));
        }
    }
}
