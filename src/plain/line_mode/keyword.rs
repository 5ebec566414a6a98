//! The lines that are not moves.

use crate::words::{half_width, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Undo,
    Redo,
    Tip,
    Restart,
    Help,
    Quit,
}

struct Entry {
    keyword: Keyword,
    /// The first is the one that help lists.
    names: &'static [&'static str],
    help: &'static str,
}

const ENTRIES: [Entry; 6] = [
    Entry { keyword: Keyword::Undo, names: &["undo", "u"], help: "take back a move" },
    Entry { keyword: Keyword::Redo, names: &["redo", "y"], help: "put the move back" },
    Entry {
        keyword: Keyword::Tip,
        names: &["tip", "t", "hint"],
        help: "get a good move, and the reason",
    },
    Entry { keyword: Keyword::Restart, names: &["restart"], help: "start this game again" },
    Entry { keyword: Keyword::Help, names: &["help", "?"], help: "show this" },
    Entry { keyword: Keyword::Quit, names: &["quit", "q", "exit", "stop"], help: "stop playing" },
];

impl Keyword {
    pub fn parse(line: &str) -> Option<Self> {
        let word = tidy(line);
        ENTRIES.iter().find(|entry| entry.names.contains(&word.as_str())).map(|entry| entry.keyword)
    }

    /// The keyword that a line is a slip away from.
    pub fn suggest(line: &str) -> Option<&'static str> {
        nearest(&tidy(line), ENTRIES.map(|entry| entry.names[0]), 1)
    }

    pub fn help() -> String {
        ENTRIES.map(|entry| format!("  {:8} {}", entry.names[0], entry.help)).join("\n")
    }
}

fn tidy(line: &str) -> String {
    let line = line.chars().map(half_width).collect::<String>().to_lowercase();
    line.trim().trim_end_matches(['.', '!']).to_owned()
}
