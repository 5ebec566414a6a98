//! Text from a stream, a line at a time.

use std::io::{self, BufRead, Read};

/// The most bytes in a typed line.
pub const LINE_LIMIT: usize = 4096;
/// The most bytes in a file of settings, a saved game, or one game of a record.
pub const FILE_LIMIT: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    /// Longer than the limit. The reader is at the next line only if this one has `ended`.
    TooLong {
        ended: bool,
    },
    End,
}

/// Reads one line without its ending, in bounded memory.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Input> {
    let mut bytes = Vec::new();
    input.take((limit + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(Input::End);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    Ok(if line.len() > limit {
        Input::TooLong { ended: bytes.ends_with(b"\n") }
    } else {
        Input::Text(String::from_utf8_lossy(line).replace('\u{feff}', ""))
    })
}
