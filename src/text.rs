//! Text from users, files and programs, made safe to show.

use std::fmt;
use std::io::{self, BufRead, Read};
use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The most bytes in a typed line.
pub const LINE_LIMIT: usize = 4096;
/// The most bytes in a file of settings, a saved game, or one game of a record.
pub const FILE_LIMIT: usize = 1 << 20;

/// Someone's name: one line, not blank, and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Option<Self> {
        let name = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        (name.width() > 0).then_some(Self(name))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Replaces each character that would command a terminal, or reorder the text around it.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || reorders(c), "?")
}

/// The text, cut with an ellipsis if it is wider than `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used < width
    });
    kept.chain((width > 0).then_some("…")).collect()
}

/// As much of the text's end as fits in `width` columns.
pub fn fit_end(text: &str, width: usize) -> &str {
    let mut ends = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
    ends.find(|end| end.width() <= width).unwrap_or_default()
}

/// A clause as a sentence: with a capital and a full stop.
pub fn sentence(clause: impl fmt::Display) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

/// The known word that is closest to this one, if it is within so many slips of the finger.
pub fn nearest<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
    slips: usize,
) -> Option<&'a str> {
    let in_reach = known.into_iter().filter(|other| other.len().abs_diff(word.len()) <= slips);
    let distances = in_reach.map(|other| (strsim::osa_distance(other, word), other));
    distances.filter(|&(distance, _)| distance <= slips).min_by_key(|it| it.0).map(|it| it.1)
}

/// "1 game", "2 games".
pub fn count(number: u64, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a time has a unit and is at most 24h, such as 200ms or 2s")]
pub struct ParseTimeError;

pub fn parse_time(text: &str) -> Result<Duration, ParseTimeError> {
    let time: jiff::SignedDuration = text.trim().to_lowercase().parse().or(Err(ParseTimeError))?;
    let time = Duration::try_from(time).ok().filter(|time| time.as_secs() <= 24 * 60 * 60);
    time.ok_or(ParseTimeError)
}

/// TOML, with a mistake in it as one line.
pub fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!("line {}: {}", before.matches('\n').count() + 1, fit(error.message(), 150))
    })
}

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    /// Longer than the limit. The reader is at the next line only if this one has `ended`.
    TooLong {
        ended: bool,
    },
    End,
}

/// Reads one line without its ending, in bounded memory.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Line> {
    let mut bytes = Vec::new();
    input.take((limit + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        return Ok(Line::End);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    Ok(if line.len() > limit {
        Line::TooLong { ended: bytes.ends_with(b"\n") }
    } else {
        Line::Text(String::from_utf8_lossy(line).replace('\u{feff}', ""))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_printable_line() {
        assert_eq!(Name::new(" Ada\n\tL\x1b[2J\u{202e} ").unwrap().to_string(), "Ada L?[2J?");
        assert_eq!(Name::new(" \u{200b} "), None);
    }

    #[test]
    fn fit_counts_columns_and_keeps_accents_with_their_letters() {
        assert_eq!(fit("Ada", 3), "Ada");
        assert_eq!(fit("李小龍", 5), "李小…");
        assert_eq!(fit("李小龍", 4), "李…");
        assert_eq!(fit("Zoe\u{308}lle", 4), "Zoe\u{308}…");
        assert_eq!(fit("Ada", 0), "");
    }
}
