//! The one way to read a whole text file, and the formats that such files are in.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use serde::de::DeserializeOwned;

use super::{Error, Trouble};
use crate::host::contents::parse_json;
use crate::sentences::say;
use crate::words::fit;

/// For a file that the program itself makes ever larger.
pub const NO_LIMIT: usize = usize::MAX;
pub const BACKSLASH: &str =
    "between double quotes, a backslash starts a code; write / in its place, or use single quotes";

/// A file of at most `limit` bytes, in UTF-8 or whatever its byte-order mark says.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(Trouble::TooLarge(limit));
        }
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
        if had_errors {
            return Err(Trouble::NotUtf8 { legible: text.into_owned() });
        }
        Ok(text.into_owned())
    };
    read().map_err(Error::at(path))
}

/// A stored file, if it exists. Its `format` field must be at most `newest`.
pub fn read_json<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    limit: usize,
) -> Result<Option<T>, Error> {
    let Some(text) = read_stored(path, limit)? else { return Ok(None) };
    parse_json(&text, newest).map(Some).map_err(Error::at(path))
}

/// Its text, if it exists.
pub(super) fn read_stored(path: &Path, limit: usize) -> Result<Option<String>, Error> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(Error::at(path)(io::Error::other(say!("file-not-a-file"))));
    }
    match read_text(path, limit) {
        Err(error) if error.is_missing() => Ok(None),
        read => read.map(Some),
    }
}

/// TOML, with a mistake in it as one line.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let line = text_before(text, &error).matches('\n').count() + 1;
        format!("line {line}: {}", toml_mistake(text, &error))
    })
}

pub fn toml_mistake(text: &str, error: &toml::de::Error) -> String {
    let is_escape =
        text_before(text, error).ends_with('\\') || error.message().contains("unicode value");
    if is_escape { BACKSLASH.to_owned() } else { fit(error.message(), 150) }
}

fn text_before<'a>(text: &'a str, error: &toml::de::Error) -> &'a str {
    error.span().and_then(|span| text.get(..span.start)).unwrap_or_default()
}

/// Whether TOML has taken a path's backslash for the start of a code, as in `"class\ben"`.
pub fn has_lost_a_backslash(value: &str) -> bool {
    // On Unix, a command may well hold a tab or a line break.
    value.trim().contains(|c: char| c.is_control() && (cfg!(windows) || !c.is_whitespace()))
}

/// For a file that was read in this encoding. encoding_rs doesn't write UTF-16.
pub(super) fn encoded(text: String, encoding: &Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into_bytes()
    }
}
