//! An outside program, as it is written.

use std::fmt;
use std::path::{self, PathBuf};
use std::process::Command;

use crate::game::{Rules, Variant};
use crate::players::{Mismatch, ParsePlayerError};
use crate::store::user_path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub protocol: Protocol,
    /// The command and its arguments, as they were typed. There is at least the command.
    pub words: Vec<String>,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum Protocol {
    CodinGame,
    St3p,
}

impl Protocol {
    pub const ALL: [Self; 2] = [Self::CodinGame, Self::St3p];

    pub fn prefix(self) -> &'static str {
        match self {
            Self::CodinGame => "cmd",
            Self::St3p => "st3p",
        }
    }

    pub fn check(self, variant: Variant) -> Result<(), Mismatch> {
        if self == Self::St3p && variant.rules() != Rules::Lines {
            return Err(Mismatch::St3p);
        }
        Ok(())
    }
}

impl Program {
    /// Splits a command into words as a shell would.
    pub fn parse(protocol: Protocol, command: &str) -> Result<Self, ParsePlayerError> {
        match shell_words::split(command) {
            Ok(words) if !words.is_empty() => Ok(Self { protocol, words, folder: None }),
            _ => Err(ParsePlayerError::Command),
        }
    }

    /// The file that the first word names, unless that is left to `PATH`.
    pub fn file(&self) -> Option<PathBuf> {
        let first = &self.words[0];
        if first.contains('/') { self.as_path(first) } else { None }
    }

    /// The files that its words name, such as the script in `python3 bot.py`.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let arguments = self.words[1..].iter().filter_map(|word| self.as_path(word));
        self.file().into_iter().chain(arguments).filter(|path| path.is_file()).collect()
    }

    /// No shell will see the words, so a leading `~` is expanded here.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.file().unwrap_or_else(|| self.words[0].clone().into()));
        command.args(self.words[1..].iter().map(user_path));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    fn as_path(&self, word: &str) -> Option<PathBuf> {
        path::absolute(self.folder.clone().unwrap_or_default().join(user_path(word))).ok()
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.words.iter().map(|word| quoted(word)).collect();
        write!(f, "{}:{}", self.protocol.prefix(), words.join(" "))
    }
}

/// A shell would leave some spaces bare that reading trims away.
fn quoted(word: &str) -> String {
    if word.trim() == word {
        shell_words::quote(word).into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
