//! Who takes part.

use std::collections::HashSet;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use crate::host::find_player;
use crate::players::{Folder, ParsePlayerError, Player, Program};
use crate::record::Fingerprint;
use crate::words::{Name, fit, has_separator};

const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// The player as it was written, which is the same from any folder.
    pub written: String,
    pub player: Player,
    /// What a CSV roster says of it, such as a student number.
    pub details: Vec<Detail>,
    /// It is taken just before a tournament.
    pub fingerprint: Fingerprint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    /// All the entries share it.
    pub column: Arc<str>,
    pub value: String,
}

impl Entry {
    /// With a blank name, it is called as it is written.
    pub(super) fn new(name: &str, written: &str, player: Player) -> Self {
        let name = match Name::new(name).or(Name::new(written)) {
            Some(name) => fit(&name.to_string(), LONGEST_NAME),
            None => String::new(),
        };
        Self {
            name,
            written: written.trim().to_owned(),
            player,
            details: Vec::new(),
            fingerprint: Fingerprint::default(),
        }
    }

    pub fn of_submission(name: &str, written: &str, folder: PathBuf) -> Self {
        Self::new(name, written, Player::Program(Program::of_submission(folder).named()))
    }

    /// Its own folder, if it is a submission or a roster gives it one.
    pub fn folder(&self) -> Option<PathBuf> {
        let Player::Program(program) = &self.player else { return None };
        match &program.folder {
            Folder::Own(folder) => Some(folder.clone()),
            Folder::Here | Folder::Shared(_) => program.submission(),
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        Name::new(name)
            .is_some_and(|name| name.to_string().to_lowercase() == self.name.to_lowercase())
    }

    /// Whether it was given a name of its own.
    pub fn is_named(&self) -> bool {
        !self.is_called(&self.written)
    }
}

/// `NAME=PLAYER`, or a player alone.
impl FromStr for Entry {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, written) = match text.split_once('=') {
            Some((name, written)) if !name.contains(':') && !has_separator(name) => (name, written),
            _ => ("", text),
        };
        let player = match find_player(written, Folder::Here)? {
            Player::Human(None) => Player::Human(Name::new(name)),
            player => player,
        };
        Ok(Self::new(name, written, player))
    }
}

/// Gives each repeat a number. Case doesn't count, since it doesn't in some file systems.
pub fn number_repeats<'a>(names: impl IntoIterator<Item = &'a mut String>, separator: char) {
    let mut taken = HashSet::new();
    for name in names {
        let plain = name.clone();
        let mut number = 1;
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            *name = format!("{plain}{separator}{number}");
        }
    }
}
