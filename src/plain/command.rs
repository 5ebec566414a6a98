//! The lines that are not moves.

use crate::words::{half_width, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Tip,
    Restart,
    Help,
    Quit,
}

const COMMANDS: [(Command, &[&str], &str); 6] = [
    (Command::Undo, &["undo", "u"], "take back a move"),
    (Command::Redo, &["redo", "y"], "put the move back"),
    (Command::Tip, &["tip", "t", "hint"], "get a good move, and the reason"),
    (Command::Restart, &["restart"], "start this game again"),
    (Command::Help, &["help", "?"], "show this"),
    (Command::Quit, &["quit", "q", "exit", "stop"], "stop playing"),
];

impl Command {
    pub fn parse(line: &str) -> Option<Self> {
        let word = tidy(line);
        COMMANDS.iter().find(|(_, names, _)| names.contains(&word.as_str())).map(|entry| entry.0)
    }

    /// The command that a line is a slip away from.
    pub fn suggest(line: &str) -> Option<&'static str> {
        nearest(&tidy(line), COMMANDS.map(|(_, names, _)| names[0]), 1)
    }

    pub fn help() -> String {
        COMMANDS.map(|(_, names, help)| format!("  {:8} {help}", names[0])).join("\n")
    }
}

fn tidy(line: &str) -> String {
    let line = line.chars().map(half_width).collect::<String>().to_lowercase();
    line.trim().trim_end_matches(['.', '!']).to_owned()
}
