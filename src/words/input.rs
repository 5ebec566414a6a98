//! The one way to read text from a stream: a line at a time, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytes;

/// The most bytes in a typed line.
pub const LINE_LIMIT: usize = 4096;
/// The most bytes in a file of settings, a roster, or one game of a record.
pub const FILE_LIMIT: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    /// With U+FFFD for whatever can't be read.
    NotUtf8(String),
    /// Longer than the limit. The reader is at the next line only if this one has `ended`.
    TooLong {
        ended: bool,
    },
    End,
}

/// Whether text that starts so has the byte-order mark of UTF-16.
pub fn is_utf16(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some_and(|(encoding, _)| encoding != UTF_8)
}

/// The stream in UTF-8. It waits for the first input.
pub fn decoded<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let start = input.fill_buf()?;
    if start.is_empty() {
        // A terminal that is read again would wait for a second Ctrl-D.
        Ok(Box::new(io::empty()))
    } else if is_utf16(start) {
        Ok(Box::new(BufReader::new(DecodeReaderBytes::new(input))))
    } else {
        // The decoder waits for three bytes, and a typed move may be only two.
        Ok(Box::new(input))
    }
}

/// Reads one line, without its ending or a byte-order mark.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Input> {
    let mut bytes = Vec::new();
    input.take((limit + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(Input::End);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > limit {
        return Ok(Input::TooLong { ended: bytes.ends_with(b"\n") });
    }
    let (text, had_errors) = UTF_8.decode_without_bom_handling(line);
    // Where files were joined, a mark may be anywhere.
    let text = text.replace('\u{feff}', "");
    Ok(if had_errors { Input::NotUtf8(text) } else { Input::Text(text) })
}
