//! The lines that are not moves.

use unicode_width::UnicodeWidthStr;

use crate::sentences::{say, synonyms};
use crate::words::{folded, nearest, padded};

const LEAST_COLUMN: usize = 8;

pub struct Keyword<K> {
    pub meaning: K,
    /// The first is the one that help lists.
    pub names: fn() -> Vec<String>,
    pub help: fn() -> String,
}

impl<K: Copy> Keyword<K> {
    pub const fn undo(meaning: K) -> Self {
        Self { meaning, names: || synonyms!("keyword-undo"), help: || say!("word-undo") }
    }

    pub const fn help(meaning: K) -> Self {
        Self { meaning, names: || synonyms!("keyword-help"), help: || say!("word-help") }
    }

    pub const fn quit(meaning: K) -> Self {
        Self { meaning, names: || synonyms!("keyword-quit"), help: || say!("word-quit") }
    }
}

impl<K> Keyword<K> {
    pub fn name(&self) -> String {
        (self.names)().swap_remove(0)
    }

    /// Its name, and what it does.
    pub fn row(&self) -> (String, String) {
        (self.name(), (self.help)())
    }
}

pub fn parse<K: Copy>(line: &str, keywords: &[Keyword<K>]) -> Option<K> {
    let word = tidy(line);
    let is_called_so = |it: &&Keyword<K>| (it.names)().iter().any(|name| folded(name) == word);
    keywords.iter().find(is_called_so).map(|it| it.meaning)
}

/// The keyword that a line is a slip away from.
pub fn suggest<K>(line: &str, keywords: &[Keyword<K>]) -> Option<String> {
    let word = tidy(line);
    keywords.iter().map(Keyword::name).find(|name| nearest(&word, [&*folded(name)], 1).is_some())
}

pub fn list(rows: &[(String, String)]) -> String {
    let column = rows.iter().map(|(name, _)| name.width()).fold(LEAST_COLUMN, usize::max);
    let row = |(name, help): &(String, String)| format!("  {} {help}", padded(name, column));
    Vec::from_iter(rows.iter().map(row)).join("\n")
}

fn tidy(line: &str) -> String {
    folded(line).trim().trim_end_matches(['.', '!', '。']).trim_end().to_owned()
}
