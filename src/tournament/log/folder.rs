//! An entry's folder on the disk. A file there that is not this tournament's is never written over.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::names::LogFile;
use super::report;
use crate::record::{Forfeit, Reader, Record};
use crate::store::{self, Error, Trouble};
use crate::tournament::archive::{is_cut_off_game, text_of};
use crate::tournament::{Notify, Plan};

const MOST_TRANSCRIPT_BYTES: u64 = 4 << 20;
/// More than any file of ours holds.
const LARGEST_FILE: usize = 32 << 20;

pub struct Folder<'a> {
    path: PathBuf,
    plan: &'a Plan,
    /// The plan's, which is slow to work out for each game.
    event: String,
    entry: usize,
    transcript_bytes: u64,
    notify: Notify<'a>,
}

impl<'a> Folder<'a> {
    /// Makes the folder, with an empty file of games.
    pub fn open(
        path: PathBuf,
        plan: &'a Plan,
        entry: usize,
        resumes: bool,
        notify: Notify<'a>,
    ) -> Result<Self, Error> {
        let mut folder =
            Self { path, plan, event: plan.event(), entry, transcript_bytes: 0, notify };
        if is_there(&folder.path) && !folder.path.is_dir() {
            folder.set_aside(&folder.path)?;
        }
        fs::create_dir_all(&folder.path).map_err(Error::at(&folder.path))?;

        folder.clear(resumes)?;
        let games = folder.path_of(LogFile::Games);
        File::create_new(&games).map_err(Error::at(&games))?;
        Ok(folder)
    }

    /// Sets aside what is not this tournament's, and removes what it will write again.
    fn clear(&mut self, resumes: bool) -> Result<(), Error> {
        // Only the games say whose a folder is. The other files of any tournament look alike.
        let games = text_in(&self.path_of(LogFile::Games));
        let has_own_games = games.as_deref().is_some_and(|games| self.starts_with_own_game(games));
        for file in self.files()? {
            let path = self.path_of(file);
            let may_be_ours = match file {
                LogFile::Games => true,
                // The trial comes before any game.
                LogFile::Trial => has_own_games || games.as_deref() == Some(""),
                LogFile::Report | LogFile::Forfeit(_) => has_own_games,
            };
            if !may_be_ours || !self.looks_like_ours(file) {
                self.set_aside(&path)?;
                continue;
            }
            match file {
                // It stays until there is a new one.
                LogFile::Report => {}
                LogFile::Trial | LogFile::Forfeit(_) if resumes => {
                    self.transcript_bytes += fs::metadata(&path).map_err(Error::at(&path))?.len();
                }
                _ => fs::remove_file(&path).map_err(Error::at(&path))?,
            }
        }
        Ok(())
    }

    pub fn add_game(&self, record: &Record) -> Result<(), Error> {
        // It is opened for each game, since hundreds of entries would use up the open files.
        let path = self.path_of(LogFile::Games);
        let mut file = File::options().append(true).open(&path).map_err(Error::at(&path))?;
        file.write_all(text_of(record).as_bytes()).map_err(Error::at(&path))
    }

    /// The file with the transcript of this game: written now if there is room, or by an earlier run.
    pub fn keep_transcript(
        &mut self,
        number: u64,
        heading: &str,
        forfeit: &Forfeit,
    ) -> Result<Option<LogFile>, Error> {
        let file = LogFile::Forfeit(number);
        if forfeit.evidence.is_some() && self.transcript_bytes < MOST_TRANSCRIPT_BYTES {
            let text = format!("{heading}\n\n{}", forfeit.dossier());
            self.transcript_bytes += text.len() as u64;
            self.write(file, &text)?;
        }
        Ok(if self.has(file) { Some(file) } else { None })
    }

    pub fn has(&self, file: LogFile) -> bool {
        self.path_of(file).exists()
    }

    pub fn write(&self, file: LogFile, text: &str) -> Result<(), Error> {
        let path = self.path_of(file);
        // A program that runs in this folder may have made it meanwhile.
        if is_there(&path) && !self.looks_like_ours(file) {
            self.set_aside(&path)?;
        }
        store::replace(&path, text.as_bytes())
    }

    fn path_of(&self, file: LogFile) -> PathBuf {
        self.path.join(file.to_string())
    }

    /// Whatever is here under a name that the log uses.
    fn files(&self) -> Result<BTreeSet<LogFile>, Error> {
        let mut files = BTreeSet::new();
        for found in fs::read_dir(&self.path).map_err(Error::at(&self.path))? {
            let name = found.map_err(Error::at(&self.path))?.file_name();
            if let Some(file) = LogFile::named(&name.to_string_lossy())
                && is_there(&self.path_of(file))
            {
                files.insert(file);
            }
        }
        Ok(files)
    }

    fn set_aside(&self, path: &Path) -> Result<(), Error> {
        let kept = store::set_aside(path, "kept")?;
        let name = kept.file_name().unwrap_or_default();
        (self.notify)(&format!(
            "{} was in the way of --log, and is kept as {}",
            path.display(),
            name.display()
        ));
        Ok(())
    }

    fn looks_like_ours(&self, file: LogFile) -> bool {
        let Some(text) = text_in(&self.path_of(file)) else { return false };
        // All that a transcript quotes is indented.
        let ends_as_transcript =
            text.lines().last().is_some_and(|last| last.is_empty() || last.starts_with("  "));
        match file {
            LogFile::Games => self.holds_only_own_games(&text),
            LogFile::Report => report::is_report_of(&text, self.plan, self.entry),
            LogFile::Trial => ends_as_transcript && text.contains("\nLikely cause: "),
            LogFile::Forfeit(number) => ends_as_transcript && report::is_heading_of(&text, number),
        }
    }

    fn starts_with_own_game(&self, text: &str) -> bool {
        let first = Reader::new(text.as_bytes()).flatten().next();
        first.is_some_and(|record| self.is_own_game(&record))
    }

    /// Whether they are just as they were written, without so much as a comment.
    fn holds_only_own_games(&self, text: &str) -> bool {
        let mut rest = text;
        for record in Reader::new(text.as_bytes()).flatten() {
            let written = text_of(&record);
            match rest.trim_start().strip_prefix(written.trim_end()) {
                Some(after) if self.is_own_game(&record) => rest = after,
                _ => return false,
            }
        }
        is_cut_off_game(rest, &self.event)
    }

    fn is_own_game(&self, record: &Record) -> bool {
        record.seed == Some(self.plan.seed) && record.event == self.event
    }
}

/// Even a link that leads nowhere is there.
fn is_there(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// The text of a plain file. The log makes no links.
fn text_in(path: &Path) -> Option<String> {
    if !fs::symlink_metadata(path).ok()?.is_file() {
        return None;
    }
    match store::read_text(path, LARGEST_FILE) {
        Ok(text) => Some(text),
        // It may be cut off in the middle of a letter.
        Err(Error { trouble: Trouble::NotUtf8 { legible }, .. }) => Some(legible),
        Err(_) => None,
    }
}
