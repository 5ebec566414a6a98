//! One student's work, as the folder that they had.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Download, Item, Origin, System, Work, items_in_zip};
use crate::host::platform;
use crate::host::program::submission::{
    Contents, LARGEST, Language, MOST_FILES, is_zip, too_much, without_its_number,
};
use crate::host::store::{Zip, read_text};
use crate::words::FILE_LIMIT;

/// How many zips may lie one within another, apart from the download itself.
const DEEPEST: usize = 3;

/// What is left of a submission's limits.
struct Room {
    bytes: u64,
    paths: HashSet<PathBuf>,
}

impl Download {
    /// Zips are opened until there is a program. One that lies beside a program stays shut.
    pub fn unpack(&self, work: &Work) -> io::Result<TempDir> {
        let folder = platform::scratch_folder()?;
        let mut room = Room { bytes: LARGEST.bytes, paths: HashSet::new() };
        for item in &work.files {
            room.write(folder.path(), item, |file, most| self.copy(&item.origin, file, most))?;
        }
        if work.system == System::Canvas {
            take_numbers_off(folder.path())?;
        }
        for depth in 0.. {
            let Contents { top, paths } = Contents::of(folder.path())?;
            let is_of_a_program = |path: &PathBuf| {
                Language::of(path).is_some()
                    || path.file_name().is_some_and(|it| it.eq_ignore_ascii_case("bot.toml"))
            };
            let mut zips = Vec::from_iter(paths.iter().map(|path| top.join(path)));
            zips.retain(|path| is_zip(&path.to_string_lossy()) && path.is_file());
            if zips.is_empty() || paths.iter().any(is_of_a_program) {
                break;
            }
            if depth == DEEPEST {
                return Err(io::Error::other(format!(
                    "it has zips within zips, over {DEEPEST} deep"
                )));
            }
            for zip in zips {
                room.open(&zip)?;
            }
        }
        Ok(folder)
    }
}

impl Room {
    /// `fill` copies at most so many bytes, and says how many.
    fn write(
        &mut self,
        folder: &Path,
        item: &Item,
        fill: impl FnOnce(&mut File, u64) -> io::Result<u64>,
    ) -> io::Result<()> {
        let mut path = folder.to_owned();
        for part in &item.parts {
            // A name that has been put back may be `..`.
            if Path::new(part).file_name() != Some(part.as_ref()) {
                return Err(io::Error::other(
                    "the name of one of its files leads out of its folder",
                ));
            }
            path.push(part);
            self.paths.insert(path.clone());
            if self.paths.len() > MOST_FILES {
                return Err(too_much());
            }
        }
        let write = || {
            fs::create_dir_all(path.with_file_name(""))?;
            fill(&mut File::create_new(&path)?, self.bytes + 1)
        };
        let written = write().map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                io::Error::other(format!("it holds two files called {}", item.parts.join("/")))
            }
            _ => error,
        })?;
        self.bytes = self.bytes.checked_sub(written).ok_or_else(too_much)?;
        Ok(())
    }

    /// A folder with the zip's name takes its place.
    fn open(&mut self, path: &Path) -> io::Result<()> {
        let mut zip = Zip::open(path, Zip::MOST_IN_A_SUBMISSION)?;
        let folder = path.with_extension("");
        for item in items_in_zip(&mut zip) {
            if let Origin::Packed(place) = item.origin {
                self.write(&folder, &item, |file, most| zip.copy(place, file, most))?;
            }
        }
        drop(zip);
        fs::remove_file(path)
    }
}

/// Canvas calls a file `bot-1.py` when it is handed in again. One that the code calls so keeps its name.
fn take_numbers_off(folder: &Path) -> io::Result<()> {
    let Contents { paths, .. } = Contents::of(folder)?;
    let names = Vec::from_iter(paths.iter().filter_map(|path| path.to_str()));
    let plain = Vec::from_iter(names.iter().map(|name| without_its_number(name)));
    if plain.iter().all(Option::is_none) {
        return Ok(());
    }
    let is_code = |name: &&&str| Language::of(Path::new(name)).is_some() || name.ends_with(".toml");
    let texts =
        names.iter().filter(is_code).flat_map(|name| read_text(&folder.join(name), FILE_LIMIT));
    let code: String = texts.collect();
    for (name, own) in names.iter().zip(&plain) {
        if let Some(wanted) = own
            && plain.iter().filter(|&other| other == own).count() == 1
            && !folder.join(wanted).exists()
            && !code.contains(name)
        {
            fs::rename(folder.join(name), folder.join(wanted))?;
        }
    }
    Ok(())
}
