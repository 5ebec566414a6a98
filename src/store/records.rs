//! Files of records.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::Path;

use super::{Error, Trouble};
use crate::record::{Reader, Record, Stats};
use crate::words::{NOT_UTF8, decoded, is_utf16};

/// Room for the last few games.
const TAIL: u64 = 8192;

/// Streams a file's whole games until `visit` has had enough, and gives warnings about the rest.
pub fn read(
    path: &Path,
    mut visit: impl FnMut(Record) -> ControlFlow<()>,
) -> Result<Vec<String>, Error> {
    let file = File::open(path).map_err(Error::at(path))?;
    let mut reader = Reader::new(decoded(BufReader::new(file)).map_err(Error::at(path))?);
    for record in &mut reader {
        if visit(record.map_err(Error::at(path))?).is_break() {
            break;
        }
    }
    Ok(warnings(&reader, path))
}

pub(super) fn warnings(reader: &Reader<impl BufRead>, path: &Path) -> Vec<String> {
    let mut warnings = Vec::new();
    if reader.not_utf8 {
        warnings.push(format!("{}: {NOT_UTF8}", path.display()));
    }
    if let Some(skipped) = &reader.skipped {
        warnings.push(format!("{}: {skipped}", path.display()));
    }
    warnings
}

/// A file's statistics, and warnings about what could not be read. One that is missing has no games.
pub fn stats(path: &Path, cancelled: &dyn Fn() -> bool) -> Result<(Stats, Vec<String>), Error> {
    let mut stats = Stats::default();
    let warnings = read(path, |record| {
        stats.add(&record);
        if cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match warnings {
        Err(error) if error.is_missing() => Ok((stats, Vec::new())),
        warnings => Ok((stats, warnings?)),
    }
}

/// Adds a game, and gives the file for syncing. Only the file's ends are read, so it may be any size.
pub fn append(path: &Path, record: &Record) -> Result<File, Error> {
    let append = || {
        let mut file = File::options().create(true).append(true).read(true).open(path)?;
        let length = file.metadata()?.len();
        if is_utf16(BufReader::new((&file).take(length)).fill_buf()?) {
            return Err(Trouble::Utf16);
        }
        file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
        let mut tail = Reader::new(BufReader::new((&file).take(length.min(TAIL))));
        for record in &mut tail {
            record?;
        }
        if tail.skipped.is_some_and(|skipped| skipped.any_newer) {
            return Err(Trouble::Newer);
        }
        // The line break also ends a line that was cut off.
        let gap = if length > 0 { "\n" } else { "" };
        file.write_all(format!("{gap}{record}").as_bytes())?;
        Ok(file)
    };
    append().map_err(Error::at(path))
}
