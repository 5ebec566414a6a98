//! The lines that are not moves.

use crate::sentences::say;
use crate::words::{ascii_form, nearest};

pub struct Keyword<K> {
    pub meaning: K,
    /// The first is the one that help lists.
    pub names: &'static [&'static str],
    pub help: fn() -> String,
}

impl<K: Copy> Keyword<K> {
    pub const fn help(meaning: K) -> Self {
        Self { meaning, names: &["help", "?"], help: || say!("word-help") }
    }

    pub const fn quit(meaning: K) -> Self {
        Self { meaning, names: &["quit", "q", "exit", "stop"], help: || say!("word-quit") }
    }
}

pub fn parse<K: Copy>(line: &str, keywords: &[Keyword<K>]) -> Option<K> {
    let word = tidy(line);
    keywords.iter().find(|it| it.names.contains(&word.as_str())).map(|it| it.meaning)
}

/// The keyword that a line is a slip away from.
pub fn suggest<K>(line: &str, keywords: &[Keyword<K>]) -> Option<&'static str> {
    nearest(&tidy(line), keywords.iter().map(|it| it.names[0]), 1)
}

pub fn list<K>(keywords: &[Keyword<K>]) -> String {
    Vec::from_iter(keywords.iter().map(|it| format!("  {:8} {}", it.names[0], (it.help)())))
        .join("\n")
}

fn tidy(line: &str) -> String {
    let line = line.chars().map(ascii_form).collect::<String>().to_lowercase();
    line.trim().trim_end_matches(['.', '!']).to_owned()
}
