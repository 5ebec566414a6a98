//! The lines that are not moves.

use crate::words::{ascii_form, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Undo,
    Redo,
    Tip,
    Restart,
    Help,
    Quit,
}

struct Definition {
    keyword: Keyword,
    /// The first is the one that help lists.
    names: &'static [&'static str],
    help: &'static str,
}

const DEFINITIONS: [Definition; 6] = [
    Definition { keyword: Keyword::Undo, names: &["undo", "u"], help: "take back a move" },
    Definition { keyword: Keyword::Redo, names: &["redo", "y"], help: "put the move back" },
    Definition {
        keyword: Keyword::Tip,
        names: &["tip", "t", "hint"],
        help: "get a good move, and the reason",
    },
    Definition { keyword: Keyword::Restart, names: &["restart"], help: "start this game again" },
    Definition { keyword: Keyword::Help, names: &["help", "?"], help: "show this" },
    Definition {
        keyword: Keyword::Quit,
        names: &["quit", "q", "exit", "stop"],
        help: "stop playing",
    },
];

impl Keyword {
    pub fn parse(line: &str) -> Option<Self> {
        let word = tidy(line);
        DEFINITIONS.iter().find(|it| it.names.contains(&word.as_str())).map(|it| it.keyword)
    }

    /// The keyword that a line is a slip away from.
    pub fn suggest(line: &str) -> Option<&'static str> {
        nearest(&tidy(line), DEFINITIONS.map(|it| it.names[0]), 1)
    }

    pub fn help() -> String {
        DEFINITIONS.map(|it| format!("  {:8} {}", it.names[0], it.help)).join("\n")
    }
}

fn tidy(line: &str) -> String {
    let line = line.chars().map(ascii_form).collect::<String>().to_lowercase();
    line.trim().trim_end_matches(['.', '!']).to_owned()
}
