//! The last games of a file of records, found without reading the rest of it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use super::error::about_a_file;
use super::{Error, records};
use crate::record::{Reader, Record};
use crate::sentences;
use crate::words::is_utf16;

/// How much of a file's end is read at first. It holds thousands of games, and takes milliseconds.
const FIRST_TAIL: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Latest {
    /// The newest first.
    pub records: VecDeque<Record>,
    /// How many games the file holds, if it is short enough to have been read whole.
    pub total: Option<u64>,
    pub warnings: Vec<String>,
}

/// At most so many of the last games.
pub fn latest(path: &Path, most: usize) -> Result<Latest, Error> {
    let read = || {
        if let Ok(file) = File::open(path)
            && let Some(latest) = from_the_end(BufReader::new(file), path, most)?
        {
            return Ok(latest);
        }
        let mut reader = Reader::new(records::whole_text(path)?);
        let latest = last_of(&mut reader, most)?;
        io::Result::Ok(Latest { warnings: records::warnings(&reader, path), ..latest })
    };
    read().map_err(Error::at(path))
}

/// Unless the whole file has to be read.
fn from_the_end(
    mut input: BufReader<File>,
    path: &Path,
    most: usize,
) -> io::Result<Option<Latest>> {
    let length = input.get_ref().metadata()?.len();
    // UTF-16 can be read only from its start.
    if length <= FIRST_TAIL || is_utf16(input.fill_buf()?) {
        return Ok(None);
    }
    let mut tail = FIRST_TAIL;
    while tail < length {
        input.seek(SeekFrom::Start(length - tail))?;
        skip_to_a_game(&mut input)?;
        let mut reader = Reader::new(input.by_ref().chain(records::waiting_games(path)));
        let mut latest = last_of(&mut reader, most)?;
        if latest.records.len() == most {
            latest.total = None;
            latest.warnings.extend(
                reader
                    .skipped
                    .map(|skipped| about_a_file(path, &sentences::skipped_near_the_end(&skipped))),
            );
            return Ok(Some(latest));
        }
        tail = tail.saturating_mul(4);
    }
    Ok(None)
}

/// Goes on to the next line that starts a game, as every one of ours starts.
fn skip_to_a_game(input: &mut BufReader<File>) -> io::Result<()> {
    while input.skip_until(b'\n')? > 0 && !input.fill_buf()?.starts_with(b"[Event ") {}
    Ok(())
}

fn last_of(reader: &mut Reader<impl BufRead>, most: usize) -> io::Result<Latest> {
    let mut records = VecDeque::new();
    let mut total = 0;
    for record in reader {
        records.push_front(record?);
        records.truncate(most);
        total += 1;
    }
    Ok(Latest { records, total: Some(total), warnings: Vec::new() })
}
