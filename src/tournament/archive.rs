//! The file that gets each game as it ends, and from which a tournament is resumed.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Take, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::played::Age;
use super::{Error, Notify, Plan, Played, Start};
use crate::game::Seed;
use crate::host::store::{self, Trouble, keep, lock_by, records};
use crate::host::{Unreadable, platform};
use crate::record::{Reader, Record};
use crate::sentences::say;
use crate::words::{count, is_utf16};

/// For a tournament that has just been stopped to let go of the file.
const PATIENCE: Duration = Duration::from_secs(2);
/// Far more than any one game takes.
const LONGEST_REST: u64 = 64 << 10;

pub struct Archive {
    file: File,
    path: PathBuf,
}

/// What a reading of the whole file found.
pub struct Survey {
    /// Where the last whole game ends.
    whole: u64,
    not_utf8: bool,
    /// How many were played by earlier versions of the entries, or under other limits.
    stale: u64,
}

/// A game as it stands in a tournament's files.
pub fn text_of(record: &Record) -> String {
    format!("{record}\n")
}

/// Whether what follows the whole games is no more than the start of one more of this event.
fn is_cut_off_game(rest: &str, event: &str) -> bool {
    let rest = rest.trim_matches(|c: char| c.is_whitespace() || c == '\0' || c == '\u{feff}');
    let ours = format!("[Event \"{event}\"]");
    ours.starts_with(rest) || (rest.starts_with(&ours) && rest.matches("[Event").count() == 1)
}

impl Archive {
    pub fn open(path: &Path, resume: bool) -> Result<Self, Error> {
        // Not to append: Windows can't shorten a file that is opened so.
        let file = platform::for_one_writer().create(true).read(true).write(true).open(path);
        let archive = Self { file: file.map_err(store::Error::at(path))?, path: path.to_owned() };
        let is_locked = || lock_by(&archive.file, Instant::now() + PATIENCE);
        if cfg!(unix) && !is_locked().map_err(store::Error::at(path))? {
            return Err(Error::InUse(archive.path));
        }
        let metadata = archive.file.metadata().map_err(store::Error::at(path))?;
        if !metadata.is_file() {
            let why = "a record must be a regular file, so that it can be resumed";
            return Err(archive.failed(io::Error::other(why)).into());
        }
        if !resume && metadata.len() > 0 {
            return Err(Error::NotEmpty(archive.path));
        }
        if is_utf16(archive.reader()?.input_mut().fill_buf().map_err(store::Error::at(path))?) {
            return Err(archive.failed(Trouble::Utf16).into());
        }
        Ok(archive)
    }

    /// The seed of the games that are in the file.
    pub fn seed(&self) -> Result<Option<Seed>, store::Error> {
        match self.reader()?.next() {
            Some(first) => Ok(first.map_err(|error| self.failed(error))?.seed),
            None => Ok(None),
        }
    }

    /// Gives each whole game, and refuses one that is not this tournament's.
    pub fn read(&self, plan: &Plan, mut visit: impl FnMut(Played)) -> Result<Survey, Error> {
        let event = plan.event();
        let mut reader = self.reader()?;
        let mut whole = 0;
        let mut stale = 0;
        while let Some(record) = reader.next() {
            let record = record.map_err(|error| self.failed(error))?;
            match Played::from_record(plan, &event, &record) {
                Some(played) if Age::of(&record, plan, played.seats) == Age::Stale => stale += 1,
                Some(played) => visit(played),
                // Its names may differ only because they can't be read.
                None if reader.not_utf8 => {
                    return Err(self.failed(io::Error::other(say!("file-not-utf8"))).into());
                }
                None => return Err(Error::Different(self.path.clone())),
            }
            whole = reader.input_mut().stream_position().map_err(|error| self.failed(error))?;
        }
        if reader.skipped.is_some_and(|skipped| skipped.any_newer) {
            return Err(self.failed(Unreadable::Newer).into());
        }
        Ok(Survey { whole, not_utf8: reader.not_utf8, stale })
    }

    /// Checks the file, and drops a last game that is cut off and any that are out of date.
    pub fn trim(self, plan: &Plan, notify: Notify) -> Result<(Self, Start), Error> {
        let Survey { whole, not_utf8, stale } = self.read(plan, drop)?;
        if not_utf8 {
            notify(&format!("{}: {}", self.path.display(), say!("file-not-utf8")));
        }
        let rest = self.text_from(whole).map_err(|error| self.failed(error))?;
        if !is_cut_off_game(&rest, &plan.event()) {
            return Err(Error::Different(self.path.clone()));
        }
        if stale > 0 {
            let games = count(stale, "game");
            notify(&format!("an entry or a limit has changed, so {games} will be played again"));
            return Ok((self.without_stale_games(plan, notify)?, Start::Revised));
        }
        self.file.set_len(whole).map_err(|error| self.failed(error))?;
        // The last whole game may have lost its line end.
        if whole > 0 {
            self.append("\n").map_err(|error| self.failed(error))?;
        }
        Ok((self, if whole > 0 { Start::Resumed } else { Start::Afresh }))
    }

    /// The file as it was is kept.
    fn without_stale_games(self, plan: &Plan, notify: Notify) -> Result<Self, Error> {
        let Self { file, path } = self;
        drop(file);
        let kept = keep(&path, notify)?;
        let mut archive = Self::open(&path, false)?;
        let event = plan.event();
        let mut added = Ok(());
        records::read(&kept, |record| {
            if let Some(played) = Played::from_record(plan, &event, &record)
                && Age::of(&record, plan, played.seats) != Age::Stale
            {
                added = archive.add(&record);
            }
            if added.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        added?;
        Ok(archive)
    }

    pub fn add(&mut self, record: &Record) -> Result<(), store::Error> {
        self.append(&text_of(record)).map_err(|error| self.failed(error))
    }

    fn append(&self, text: &str) -> io::Result<()> {
        (&self.file).seek(SeekFrom::End(0))?;
        (&self.file).write_all(text.as_bytes())
    }

    /// Makes sure that the games are where the user will look: writing to a file that has been
    /// removed gives no error.
    pub fn close(self) -> Result<(), store::Error> {
        let written = self.file.metadata().map_err(|error| self.failed(error))?;
        if fs::metadata(&self.path).is_ok_and(|named| platform::is_same_file(&named, &written)) {
            return Ok(());
        }
        let why =
            "it was moved, replaced or removed during the tournament, so the games are not there";
        Err(self.failed(io::Error::other(why)))
    }

    fn text_from(&self, offset: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        (&self.file).seek(SeekFrom::Start(offset))?;
        (&self.file).take(LONGEST_REST).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn reader(&self) -> Result<Reader<BufReader<Take<&File>>>, store::Error> {
        (&self.file).rewind().map_err(|error| self.failed(error))?;
        let length = self.file.metadata().map_err(|error| self.failed(error))?.len();
        Ok(Reader::new(BufReader::new((&self.file).take(length))))
    }

    fn failed(&self, trouble: impl Into<Trouble>) -> store::Error {
        store::Error::at(&self.path)(trouble)
    }
}
