//! Who takes part.

use std::collections::HashSet;
use std::str::FromStr;

use crate::players::{ParsePlayerError, Player};
use crate::words::{Name, fit};

const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// The player as it was written, which is the same from any folder.
    pub written: String,
    pub player: Player,
}

impl Entry {
    /// With a blank name, it is called as it is written.
    pub(super) fn new(name: &str, written: &str) -> Result<Self, ParsePlayerError> {
        let name = match Name::new(name).or(Name::new(written)) {
            Some(name) => fit(&name.to_string(), LONGEST_NAME),
            None => String::new(),
        };
        Ok(Self { name, written: written.trim().to_owned(), player: written.parse()? })
    }
}

/// `NAME=PLAYER`, or a player alone.
impl FromStr for Entry {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('=') {
            Some((name, written)) if !name.contains([':', '/']) => Self::new(name, written),
            _ => Self::new("", text),
        }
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
