//! Private copies of a folder, so that nothing changes the original and each game starts clean.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::source::Source;
use super::{Language, legible_text};
use crate::host::platform;
use crate::host::program::unfit::Unfit;
use crate::words::Size;

pub const MOST_FILES: usize = 5_000;
pub const LARGEST: Size = Size::of_megabytes(100);
/// It marks a Python environment, which may have been made in the bot's own folder.
const ENVIRONMENT: &str = "pyvenv.cfg";
const PARTS_OF_AN_ENVIRONMENT: [&str; 8] =
    [ENVIRONMENT, CACHE, "bin", "scripts", "lib", "lib64", "include", "share"];
const CACHE: &str = "CACHEDIR.TAG";
pub const SIGNS_OF_CLUTTER: [&str; 2] = [ENVIRONMENT, CACHE];

/// The files and folders of a submission. Links are left out, since one may lead to somebody else's file.
pub struct Contents {
    pub top: PathBuf,
    /// From the top, with each folder before what it holds.
    pub paths: Vec<PathBuf>,
}

impl Contents {
    /// Of a folder, without what tools have left there; or of one file, with the scripts that it imports.
    pub fn of(source: &Path) -> io::Result<Self> {
        if source.is_dir() {
            let mut contents = Self::empty(source);
            contents.add_folder(source, is_own)?;
            return Ok(contents);
        }
        let mut contents = Self::empty(source.parent().unwrap_or(source));
        contents.add(source)?;
        let mut read = 0;
        while let Some(path) = contents.paths.get(read) {
            contents.add_imports_of(&contents.top.join(path))?;
            read += 1;
        }
        Ok(contents)
    }

    fn empty(top: &Path) -> Self {
        Self { top: top.to_owned(), paths: Vec::new() }
    }

    fn add_imports_of(&mut self, file: &Path) -> io::Result<()> {
        let Some(language) = Language::of(file) else { return Ok(()) };
        let text = legible_text(file).unwrap_or_default();
        let source = Source::new(String::new(), language, text);
        for name in source.imports() {
            let package = self.top.join(name);
            let script = package.with_extension(file.extension().unwrap_or_default());
            let is_new = |path: &Path| self.paths.iter().all(|known| self.top.join(known) != path);
            if fs::symlink_metadata(&script).is_ok_and(|it| it.is_file()) && is_new(&script) {
                self.add(&script)?;
            } else if package.join("__init__.py").is_file()
                && !package.is_symlink()
                && is_new(&package)
            {
                self.add(&package)?;
                self.add_folder(&package, is_own)?;
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, is_wanted: fn(&DirEntry) -> bool) -> io::Result<()> {
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
        for found in walk.into_iter().filter_entry(is_wanted) {
            let found = found?;
            if found.file_type().is_dir() || found.file_type().is_file() {
                self.add(found.path())?;
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path) -> io::Result<()> {
        if self.paths.len() == MOST_FILES {
            return Err(too_much());
        }
        self.paths.push(path.strip_prefix(&self.top).map_err(io::Error::other)?.to_owned());
        Ok(())
    }

    fn copy(&self) -> io::Result<TempDir> {
        let copy = platform::scratch_folder()?;
        let mut room = LARGEST.bytes + 1;
        for path in &self.paths {
            let target = copy.path().join(path);
            if self.top.join(path).is_dir() {
                fs::create_dir(&target)?;
                continue;
            }
            let original = File::open(self.top.join(path))?;
            let mut file = File::create(&target)?;
            room -= io::copy(&mut (&original).take(room), &mut file)?;
            // `make` goes by the dates.
            file.set_modified(original.metadata()?.modified()?)?;
            // A zip file loses the run bit, and a linker in the sandbox can't set it.
            platform::make_private(&target)?;
            if room == 0 {
                return Err(too_much());
            }
        }
        Ok(copy)
    }
}

pub fn too_much() -> io::Error {
    io::Error::other(format!("there are over {MOST_FILES} files and folders, or over {LARGEST}"))
}

pub fn private_copy(source: &Path) -> Result<TempDir, Unfit> {
    if source == Path::new("") {
        return Err(Unfit::NothingHandedIn);
    }
    if !source.exists() {
        return Err(Unfit::NoFolder(source.to_owned()));
    }
    let contents = Contents::of(source)?;
    let copy = contents.copy()?;
    // javac refuses a byte-order mark, and an accent that Windows has saved its own way.
    for path in &contents.paths {
        if Language::of(path) == Some(Language::Java)
            && let Ok(text) = legible_text(&copy.path().join(path))
        {
            fs::write(copy.path().join(path), text)?;
        }
    }
    Ok(copy)
}

/// A copy of a copy that is ready to run.
pub fn fresh_copy(source: &Path) -> io::Result<TempDir> {
    let mut contents = Contents::empty(source);
    contents.add_folder(source, |_| true)?;
    contents.copy()
}

/// Hidden files, a Mac's or Windows' additions to a zip file, and caches.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "CMakeFiles", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// The same, with what is in a Python environment or a cache. `is_beside` tells of the signs of those.
pub fn is_left_by_tools(name: &str, is_beside: impl Fn(&str) -> bool) -> bool {
    if is_beside(ENVIRONMENT) {
        return is_clutter(name)
            || PARTS_OF_AN_ENVIRONMENT.iter().any(|it| name.eq_ignore_ascii_case(it));
    }
    is_clutter(name) || is_beside(CACHE)
}

pub fn is_own(found: &DirEntry) -> bool {
    let is_beside = |sign: &str| found.path().with_file_name(sign).exists();
    !is_left_by_tools(&found.file_name().to_string_lossy(), is_beside)
}
