//! The file that gets each game as it ends, and from which a tournament is resumed.

use std::fs::{File, TryLockError};
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::plan::EVENT;
use super::{Error, Plan, Played};
use crate::game::Seed;
use crate::record::{Reader, Record};
use crate::store;

pub struct Archive {
    file: File,
    path: PathBuf,
}

impl Archive {
    pub fn open(path: &Path, resume: bool) -> Result<Self, Error> {
        let failed = store::Error::at::<io::Error>(path);
        let file =
            File::options().create(true).append(true).read(true).open(path).map_err(&failed)?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Error::InUse(path.to_owned()));
        }
        let metadata = file.metadata().map_err(&failed)?;
        if !metadata.is_file() {
            return Err(failed(io::Error::other(
                "a record must be a regular file, so that it can be resumed",
            ))
            .into());
        }
        if !resume && metadata.len() > 0 {
            return Err(Error::NotEmpty(path.to_owned()));
        }
        Ok(Self { file, path: path.to_owned() })
    }

    /// The seed of the games that are in the file.
    pub fn seed(&self) -> Result<Option<Seed>, Error> {
        let first = self.reader().and_then(|mut reader| reader.next().transpose());
        Ok(first.map_err(store::Error::at(&self.path))?.and_then(|record| record.seed))
    }

    /// Gives each whole game, and then where the last of them ends.
    pub fn replay(
        &self,
        plan: &Plan,
        mut visit: impl FnMut(Played) -> Result<(), Error>,
    ) -> Result<u64, Error> {
        let (failed, different) =
            (store::Error::at::<io::Error>(&self.path), || Error::Different(self.path.clone()));
        let (event, mut reader, mut whole) = (plan.event(), self.reader().map_err(&failed)?, 0);
        while let Some(record) = reader.next() {
            visit(
                Played::from_record(plan, &event, record.map_err(&failed)?)
                    .ok_or_else(different)?,
            )?;
            whole = reader.input_mut().stream_position().map_err(&failed)?;
        }
        if reader.skipped.is_some_and(|skipped| skipped.any_newer) {
            return Err(store::Error::at(&self.path)(store::Trouble::Newer).into());
        }
        // Only the start of one of our own games may be dropped.
        let mut rest = Vec::new();
        (&self.file)
            .seek(SeekFrom::Start(whole))
            .and_then(|_| (&self.file).take(1 << 16).read_to_end(&mut rest))
            .map_err(&failed)?;
        let (rest, ours) = (String::from_utf8_lossy(&rest), format!("[Event \"{EVENT}"));
        let rest = rest.trim_matches(|c: char| c.is_whitespace() || c == '\0' || c == '\u{feff}');
        if !(ours.starts_with(rest) || rest.starts_with(&ours))
            || rest.matches("[Event").count() > 1
        {
            return Err(different());
        }
        Ok(whole)
    }

    /// Drops what follows the whole games.
    pub fn cut(&self, whole: u64) -> Result<(), store::Error> {
        // The last whole game may have lost its line end.
        let end = if whole > 0 { "\n" } else { "" };
        self.file
            .set_len(whole)
            .and_then(|()| (&self.file).write_all(end.as_bytes()))
            .map_err(store::Error::at(&self.path))
    }

    pub fn add(&mut self, record: &Record) -> Result<(), store::Error> {
        self.file.write_all(format!("{record}\n").as_bytes()).map_err(store::Error::at(&self.path))
    }

    fn reader(&self) -> io::Result<Reader<BufReader<io::Take<&File>>>> {
        (&self.file).rewind()?;
        Ok(Reader::new(BufReader::new((&self.file).take(self.file.metadata()?.len()))))
    }
}
