//! A file of entries.

use std::collections::BTreeMap;
use std::path::Path;

use super::Entry;
use crate::players::Player;
use crate::store::{parse_toml, user_path};
use crate::words::fit;

const QUOTES: &str =
    "Values need quotes, and so does a name with a space, a dot or an accent: [\"Ada Lovelace\"]";

type Fields = BTreeMap<String, String>;

/// The entries of a roster that is in `folder`, by name.
pub fn parse_roster(text: &str, folder: &Path) -> Result<Vec<Entry>, String> {
    let roster: BTreeMap<String, Fields> =
        parse_toml(text).map_err(|why| format!("{why}. {QUOTES}"))?;
    let mut entries = Vec::new();
    for (name, fields) in &roster {
        let entry = parse_entry(name, fields, folder);
        entries.push(entry.map_err(|why| format!("[{}]: {why}", fit(name, 40)))?);
    }
    Ok(entries)
}

fn parse_entry(name: &str, fields: &Fields, roster_folder: &Path) -> Result<Entry, String> {
    let mut written = None;
    let mut folder = roster_folder.to_owned();
    for (key, value) in fields {
        match key.trim().to_lowercase().as_str() {
            "player" => written = Some(value),
            "folder" => folder = roster_folder.join(user_path(value.trim())),
            other => {
                return Err(format!("an entry has player and folder, but no {}", fit(other, 40)));
            }
        }
    }
    let written = written.ok_or("it needs a line such as player = \"cmd:python3 bot.py\"")?;
    let mut entry = Entry::new(name, written).map_err(|why| why.to_string())?;
    match &mut entry.player {
        Player::Program(program) if folder != Path::new("") => program.folder = Some(folder),
        Player::Learner(memory) => memory.file = memory.file.take().map(|file| folder.join(file)),
        _ => {}
    }
    Ok(entry)
}
