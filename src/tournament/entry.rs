//! Who takes part.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::str::FromStr;

use crate::players::{ParsePlayerError, Player};
use crate::store::parse_toml;
use crate::words::{Name, fit};

const LONGEST_NAME: usize = 200;
const QUOTES: &str =
    "Values need quotes, and so does a name with a space, a dot or an accent: [\"Ada Lovelace\"]";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    /// The player as it was written, which is the same from any folder.
    pub written: String,
    pub player: Player,
}

impl Entry {
    fn new(name: &str, written: &str) -> Result<Self, ParsePlayerError> {
        let name = Name::new(name)
            .or_else(|| Name::new(written))
            .map(|name| fit(&name.to_string(), LONGEST_NAME));
        Ok(Self {
            name: name.unwrap_or_default(),
            written: written.trim().to_owned(),
            player: written.parse()?,
        })
    }
}

/// `NAME=PLAYER`, or a player alone.
impl FromStr for Entry {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, written) = text
            .split_once('=')
            .filter(|(name, _)| !name.contains([':', '/']))
            .unwrap_or(("", text));
        Self::new(name, written)
    }
}

/// The entries of a roster that is in `folder`, by name.
pub fn parse_roster(text: &str, folder: &Path) -> Result<Vec<Entry>, String> {
    let entry = |(name, fields): (String, BTreeMap<String, String>)| {
        let refuse = |why: &dyn std::fmt::Display| format!("[{}]: {why}", fit(&name, 40));
        let (mut written, mut own_folder) = (None, folder.to_owned());
        for (key, value) in fields {
            match key.trim().to_lowercase().as_str() {
                "player" => written = Some(value),
                "folder" => own_folder = folder.join(value.trim()),
                other => {
                    return Err(refuse(&format!(
                        "an entry has player and folder, but no {}",
                        fit(other, 40)
                    )));
                }
            }
        }
        let written = written
            .ok_or_else(|| refuse(&"it needs a line such as player = \"cmd:python3 bot.py\""))?;
        let mut entry = Entry::new(&name, &written).map_err(|why| refuse(&why))?;
        match &mut entry.player {
            Player::Program(program) => {
                program.folder = Some(own_folder).filter(|it| !it.as_os_str().is_empty())
            }
            Player::Learner(memory) => {
                memory.file = memory.file.take().map(|file| own_folder.join(file))
            }
            _ => {}
        }
        Ok(entry)
    };
    parse_toml::<BTreeMap<_, _>>(text)
        .map_err(|why| format!("{why}. {QUOTES}"))?
        .into_iter()
        .map(entry)
        .collect()
}

/// Gives each repeat a number. Case doesn't count, since it doesn't in some file systems.
pub fn number_repeats<'a>(names: impl IntoIterator<Item = &'a mut String>, separator: char) {
    let mut taken = HashSet::new();
    for name in names {
        let numbered = (2..).map(|number| format!("{name}{separator}{number}"));
        let free = [name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.to_lowercase()));
        *name = free.unwrap_or_default();
    }
}
