//! Files of records.

use std::fs::File;
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::Path;

use super::{Error, Trouble};
use crate::record::{Reader, Record};

/// Room for the last few games.
const TAIL: u64 = 8192;

/// Streams a file's whole games, and gives a warning if it had to skip any.
pub fn for_each(path: &Path, mut visit: impl FnMut(Record)) -> Result<Option<String>, Error> {
    let mut read = || {
        let mut reader = Reader::new(BufReader::new(File::open(path)?));
        reader.try_for_each(|record| record.map(&mut visit))?;
        io::Result::Ok(reader.skipped)
    };
    Ok(read().map_err(Error::at(path))?.map(|skipped| format!("{}: {skipped}", path.display())))
}

/// Adds a game, and gives the file for syncing. Only the file's end is read, so it may be any size.
pub fn append(path: &Path, record: &Record) -> Result<File, Error> {
    let append = || {
        let mut file = File::options().create(true).append(true).read(true).open(path)?;
        let length = file.metadata()?.len();
        file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
        let mut tail = Reader::new(BufReader::new(io::Read::take(&file, length.min(TAIL))));
        tail.try_for_each(|record| record.map(drop))?;
        if tail.skipped.is_some_and(|skipped| skipped.any_newer) {
            return Err(Trouble::Newer);
        }
        // The line break also ends a line that was cut off.
        file.write_all(format!("{}{record}", if length > 0 { "\n" } else { "" }).as_bytes())?;
        Ok(file)
    };
    append().map_err(Error::at(path))
}

/// The date as a record gives it.
pub fn today() -> String {
    let date = jiff::ZonedDateTime::now().date();
    format!("{}.{:02}.{:02}", date.year(), date.month(), date.day())
}
