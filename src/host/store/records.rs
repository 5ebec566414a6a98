//! Files of records.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::error::about_a_file;
use super::text::encoded;
use super::waiting::Waiting;
use super::{Error, Keeper, Store, Stored, Trouble};
use crate::host::{Unreadable, platform};
use crate::record::{Reader, Record, Stats};
use crate::sentences::{self, say};
use crate::sitting::Progress;
use crate::words::decoded;

/// Room for the last few games.
const TAIL: u64 = 8192;

/// Streams a file's whole games until `visit` has had enough, and gives warnings about the rest.
pub fn read(
    path: &Path,
    mut visit: impl FnMut(Record) -> ControlFlow<()>,
) -> Result<Vec<String>, Error> {
    let mut reader = Reader::new(whole_text(path).map_err(Error::at(path))?);
    for record in &mut reader {
        if visit(record.map_err(Error::at(path))?).is_break() {
            break;
        }
    }
    Ok(warnings(&reader, path))
}

/// The file in UTF-8, and then any games that wait for its lock.
pub(super) fn whole_text(path: &Path) -> io::Result<Box<dyn BufRead>> {
    let waiting = waiting_games(path);
    match File::open(path) {
        Ok(file) => Ok(Box::new(decoded(BufReader::new(file))?.chain(waiting))),
        Err(_) if !waiting.get_ref().is_empty() => Ok(Box::new(waiting)),
        Err(error) => Err(error),
    }
}

pub(super) fn waiting_games(path: &Path) -> Cursor<String> {
    let games = Waiting::<String>::beside(path, drop).changes;
    Cursor::new(games.iter().map(|game| format!("\n{game}")).collect())
}

pub(super) fn warnings(reader: &Reader<impl BufRead>, path: &Path) -> Vec<String> {
    let mut warnings = Vec::new();
    if reader.not_utf8 {
        warnings.push(about_a_file(path, &say!("file-not-utf8")));
    }
    if let Some(skipped) = &reader.skipped {
        warnings.push(about_a_file(path, &sentences::skipped(skipped)));
    }
    warnings
}

/// A file's statistics, and warnings about what could not be read. One that is missing has no games.
pub fn stats(
    path: &Path,
    progress: &Progress,
    cancelled: &dyn Fn() -> bool,
) -> Result<(Stats, Vec<String>), Error> {
    let mut stats = Stats::default();
    let warnings = read(path, |record| {
        stats.add(&progress.corrected(record));
        if cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match warnings {
        Err(error) if error.is_missing() => Ok((stats, Vec::new())),
        warnings => Ok((stats, warnings?)),
    }
}

/// The games that are to be added to the history. Only the file's ends are read, so it may be any size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Additions(Vec<String>);

impl Store {
    pub fn keeper_of_history(&self) -> Keeper<Additions> {
        Keeper::new(self, self.history_path(), Additions::default())
    }
}

impl Stored for Additions {
    /// A record's text.
    type Change = String;

    fn read(&self, _: &Path) -> Result<Self, Error> {
        Ok(Self::default())
    }

    fn apply(&mut self, record: &String) {
        self.0.push(record.clone());
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        append(path, &self.0.join("\n")).map_err(Error::at(path))
    }
}

fn append(path: &Path, text: &str) -> Result<(), Trouble> {
    let mut file = File::options().create(true).append(true).read(true).open(path)?;
    let length = file.metadata()?.len();
    let marked = Encoding::for_bom(BufReader::new((&file).take(length)).fill_buf()?);
    let encoding = marked.map_or(UTF_8, |(encoding, _)| encoding);
    file.seek(SeekFrom::Start(length.saturating_sub(TAIL)))?;
    let mut end = Vec::new();
    (&file).take(length.min(TAIL)).read_to_end(&mut end)?;
    let (end, _) = encoding.decode_with_bom_removal(&end);
    let mut tail = Reader::new(end.as_bytes());
    for record in &mut tail {
        record?;
    }
    if tail.skipped.is_some_and(|skipped| skipped.any_newer) {
        return Err(Unreadable::Newer.into());
    }
    // The line break also ends a line that was cut off.
    let gap = if length > 0 { "\n" } else { "" };
    let written = file.write_all(&encoded(format!("{gap}{text}"), encoding));
    // The games will be tried again, so none of them may stay.
    written.and_then(|()| platform::sync(&file)).map_err(|error| {
        let _ = file.set_len(length);
        error.into()
    })
}
