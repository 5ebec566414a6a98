//! An entry's folder on the disk. A file there that is not this tournament's is never written over.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::names::{self, LogFile};
use crate::host::store::{Error, Listing, Manifest, keep};
use crate::record::{Forfeit, Record};
use crate::tournament::archive::text_of;
use crate::tournament::{Entry, Notify};

const MOST_TRANSCRIPT_BYTES: usize = 4 << 20;

pub struct Folder<'a> {
    name: String,
    path: PathBuf,
    /// Of all that its file of games holds.
    games: Sha256,
    transcript_bytes: usize,
    notify: Notify<'a>,
}

impl<'a> Folder<'a> {
    /// Makes the folder, with an empty file of games. `earlier` lists this tournament's own files.
    pub fn open(
        name: &str,
        earlier: &Listing,
        manifest: &mut Manifest,
        resumes: bool,
        notify: Notify<'a>,
    ) -> Result<Self, Error> {
        let path = manifest.root.join(name);
        if is_there(&path) && !path.is_dir() {
            keep(&path, notify)?;
        }
        fs::create_dir_all(&path).map_err(Error::at(&path))?;
        let mut folder =
            Self { name: name.to_owned(), path, games: Sha256::new(), transcript_bytes: 0, notify };
        for file in files_in(&folder.path)? {
            folder.clear(file, earlier, manifest, resumes)?;
        }
        folder.write(LogFile::Games, "", manifest)?;
        Ok(folder)
    }

    /// Moves aside a file that is not this tournament's, and removes one that it will write again.
    fn clear(
        &mut self,
        file: LogFile,
        earlier: &Listing,
        manifest: &mut Manifest,
        resumes: bool,
    ) -> Result<(), Error> {
        let path = self.path_of(file);
        let Some(content) = earlier.own_content(&manifest.root, &file.within(&self.name)) else {
            // A resumed tournament can't make its transcripts again, so even one with notes stays.
            let stays = file == LogFile::Games || resumes && file != LogFile::Report;
            return if stays { Ok(()) } else { keep(&path, self.notify).map(drop) };
        };
        match file {
            // It stays until there is a new one.
            LogFile::Report => {}
            LogFile::Trial | LogFile::Forfeit(_) if resumes => {
                self.transcript_bytes += content.len()
            }
            _ => return fs::remove_file(&path).map_err(Error::at(&path)),
        }
        manifest.add(&file.within(&self.name), &Sha256::new_with_prefix(content))
    }

    pub fn add_game(&mut self, record: &Record, manifest: &mut Manifest) -> Result<(), Error> {
        let text = text_of(record);
        self.games.update(&text);
        manifest.add(&LogFile::Games.within(&self.name), &self.games)?;
        // It is opened for each game, since hundreds of entries would use up the open files.
        let path = self.path_of(LogFile::Games);
        let mut file = File::options().append(true).open(&path).map_err(Error::at(&path))?;
        file.write_all(text.as_bytes()).map_err(Error::at(&path))
    }

    /// The file with the transcript of this game: written now if there is room, or by an earlier run.
    pub fn keep_transcript(
        &mut self,
        number: u64,
        heading: &str,
        forfeit: &Forfeit,
        manifest: &mut Manifest,
    ) -> Result<Option<LogFile>, Error> {
        let file = LogFile::Forfeit(number);
        if forfeit.evidence.is_some() && self.transcript_bytes < MOST_TRANSCRIPT_BYTES {
            let text = format!("{heading}\n\n{}", forfeit.dossier());
            self.transcript_bytes += text.len();
            self.write(file, &text, manifest)?;
        }
        Ok(if self.has(file) { Some(file) } else { None })
    }

    pub fn has(&self, file: LogFile) -> bool {
        self.path_of(file).exists()
    }

    pub fn write(&self, file: LogFile, text: &str, manifest: &mut Manifest) -> Result<(), Error> {
        manifest.write(&file.within(&self.name), text.as_bytes(), self.notify)
    }

    fn path_of(&self, file: LogFile) -> PathBuf {
        self.path.join(file.to_string())
    }
}

/// The files that a log in `root` would move aside, though no log has written them.
pub fn others_files_in_the_way(root: &Path, entries: &[Entry]) -> Vec<PathBuf> {
    let listing = Listing::read(root);
    let mut paths = Vec::new();
    for folder in names::of_folders(entries) {
        if root.join(&folder).is_file() {
            paths.push(root.join(&folder));
        }
        for file in files_in(&root.join(&folder)).unwrap_or_default() {
            if listing.own_content(root, &file.within(&folder)).is_none() {
                paths.push(root.join(&folder).join(file.to_string()));
            }
        }
    }
    paths
}

/// Whatever is in a folder under a name that the log uses.
fn files_in(folder: &Path) -> Result<BTreeSet<LogFile>, Error> {
    let mut files = BTreeSet::new();
    for found in fs::read_dir(folder).map_err(Error::at(folder))? {
        let name = found.map_err(Error::at(folder))?.file_name();
        if let Some(file) = LogFile::named(&name.to_string_lossy())
            && is_there(&folder.join(file.to_string()))
        {
            files.insert(file);
        }
    }
    Ok(files)
}

/// Even a link that leads nowhere is there.
fn is_there(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}
