//! An outside program, as it is written.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Mismatch, ParsePlayerError};
use crate::game::{Rules, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub protocol: Protocol,
    /// The command and its arguments, as they were typed. There is at least the command.
    pub words: Vec<String>,
    pub folder: Folder,
    /// Whether it is a script that was named by itself, with no `cmd:`. That makes it a submission.
    pub is_bare_script: bool,
    /// Its command or, once it is found to be a submission, its folder's or its file's name.
    pub name: String,
}

/// Where a program runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Folder {
    #[default]
    Here,
    /// A roster's, which holds other people's files too.
    Shared(PathBuf),
    Own(PathBuf),
}

impl Folder {
    pub fn path(&self) -> &Path {
        match self {
            Self::Here => Path::new(""),
            Self::Shared(path) | Self::Own(path) => path,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum), value(rename_all = "lower"))]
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

    pub fn with_prefix(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.prefix().eq_ignore_ascii_case(word.trim()))
    }

    pub fn check(self, variant: Variant) -> Result<(), Mismatch> {
        if self == Self::St3p && variant.rules() != Rules::Lines {
            return Err(Mismatch::St3p);
        }
        Ok(())
    }
}

impl Program {
    pub fn new(protocol: Protocol, words: Vec<String>, folder: Folder) -> Self {
        Self { protocol, name: words.join(" "), words, folder, is_bare_script: false }
    }

    /// Splits a command into words as a shell would.
    pub fn of_command(
        protocol: Protocol,
        command: &str,
        folder: Folder,
    ) -> Result<Self, ParsePlayerError> {
        let words = split(command);
        if words.is_empty() {
            return Err(ParsePlayerError::Command);
        }
        Ok(Self::new(protocol, words, folder))
    }

    /// Whether the two run the same thing in the same place, whatever they are called.
    pub fn runs_as(&self, other: &Self) -> bool {
        self.to_string() == other.to_string() && self.folder == other.folder
    }

    /// Whether it is one of a class, whose folder the user has not named by hand.
    pub fn comes_by_the_batch(&self) -> bool {
        matches!(self.folder, Folder::Own(_))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_bare_script {
            return f.write_str(&self.words[0]);
        }
        let words: Vec<String> = self.words.iter().map(|word| quoted(word)).collect();
        write!(f, "{}:{}", self.protocol.prefix(), words.join(" "))
    }
}

/// There are no words if a quote is left open.
fn split(command: &str) -> Vec<String> {
    if cfg!(unix) {
        return shell_words::split(command).unwrap_or_default();
    }
    // On Windows a backslash escapes nothing. No command can hold the NUL that stands in for it.
    let words = shell_words::split(&command.replace('\\', "\0")).unwrap_or_default();
    words.iter().map(|word| word.replace('\0', "\\")).collect()
}

/// A word as `split` reads it back, on any system.
fn quoted(word: &str) -> String {
    // A shell would leave some spaces bare that reading trims away.
    if shell_words::quote(word) == word && word.trim() == word {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r#"'"'"'"#))
    }
}
