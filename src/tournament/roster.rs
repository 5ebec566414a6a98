//! A file of entries, in TOML or as a table.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::entry::Detail;
use super::{Columns, Entry, column};
use crate::host::find_player;
use crate::host::store::{BACKSLASH, Row, Table, has_lost_a_backslash, parse_toml};
use crate::players::Folder;
use crate::words::{fit, printable};

const QUOTES: &str =
    "Values need quotes, and so does a name with a space, a dot or an accent: [\"Ada Lovelace\"]";
const KEYS: &str = "an entry has player and folder";
const SHAPE: &str =
    "an entry is its name, as in [Ada], and under it values in quotes, as in player = \"easy\"";
/// Each row gets a cell for each column, so a small file could otherwise fill the memory.
const MOST_ROWS: usize = 1000;

/// What a roster says of one entry.
struct Fields<'a> {
    name: &'a str,
    player: &'a str,
    folder: &'a str,
}

/// Of an entry in TOML.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
enum Key {
    Player,
    Folder,
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "player" => Ok(Self::Player),
            "folder" => Ok(Self::Folder),
            other => Err(format!("{KEYS}, but no {}", fit(other, 40))),
        }
    }
}

/// The entries of the roster at `path`, whose extension says what its text is.
pub fn parse_roster(text: &str, path: &Path) -> Result<Vec<Entry>, String> {
    let folder = path.parent().unwrap_or(path);
    let extension = path.extension().unwrap_or_default();
    let is = |endings: [&str; 2]| endings.iter().any(|it| extension.eq_ignore_ascii_case(it));
    // Excel and Blackboard give these two endings to text with tabs.
    if is(["csv", "tsv"]) || is(["txt", "xls"]) && parse_toml::<toml::Table>(text).is_err() {
        from_table(&Table::parse(text, are_headings).map_err(|why| why.to_string())?, folder)
    } else {
        from_toml(text, folder)
    }
}

pub fn read_workbook_roster(path: &Path) -> Result<Vec<Entry>, String> {
    let table = Table::read(path, are_headings).map_err(|error| error.trouble.to_string())?;
    from_table(&table, path.parent().unwrap_or(path))
}

fn are_headings(rows: &[Row]) -> bool {
    !Columns::of(&rows[0]).name.is_empty()
}

/// By name.
fn from_toml(text: &str, folder: &Path) -> Result<Vec<Entry>, String> {
    let roster: BTreeMap<String, BTreeMap<Key, String>> =
        parse_toml(text).map_err(in_plain_words)?;
    let mut entries = Vec::new();
    for (name, section) in &roster {
        let about_it = |why: String| format!("[{}]: {why}", fit(name, 40));
        let value = |key| section.get(&key).map_or("", |it| it.trim());
        let fields = Fields { name, player: value(Key::Player), folder: value(Key::Folder) };
        if has_lost_a_backslash(fields.player) || fields.folder.contains(char::is_control) {
            return Err(about_it(BACKSLASH.into()));
        }
        entries.push(fields.entry(folder).map_err(about_it)?);
    }
    Ok(entries)
}

/// The parser tells its mistakes apart only in words.
fn in_plain_words(mistake: String) -> String {
    let Some((line, why)) = mistake.split_once(": ") else { return mistake };
    if why.starts_with("duplicate key") {
        format!("{line}: this name, or this key of an entry, is there twice")
    } else if why.starts_with("invalid type") || why.contains("$__toml") {
        format!("{line}: {SHAPE}")
    } else if why.starts_with(KEYS) || why == BACKSLASH {
        mistake
    } else {
        format!("{mistake}. {QUOTES}")
    }
}

/// In the file's order.
fn from_table(Table { headings, rows, .. }: &Table, folder: &Path) -> Result<Vec<Entry>, String> {
    if rows.len() > MOST_ROWS {
        return Err(format!("it has more than {MOST_ROWS} rows or columns"));
    }
    let who = Columns::of(headings);
    let [players, folders] = ["player", "folder"].map(|heading| column(headings, heading));
    let mut other_columns = Vec::new();
    for place in 0..headings.cells.len() {
        let is_own = who.name == [place] || [players, folders].contains(&Some(place));
        if !is_own && !headings.cell(place).is_empty() {
            other_columns.push((place, Arc::<str>::from(printable(headings.cell(place)))));
        }
    }
    let mut entries: Vec<Entry> = Vec::new();
    for row in rows {
        let about_it = |why: String| format!("line {}: {why}", row.line);
        let [player, own_folder] = [players, folders].map(|it| it.map_or("", |it| row.cell(it)));
        let name = &who.name_in(row);
        let has_nothing = player.is_empty() && own_folder.is_empty();
        if has_nothing && !who.is_a_person(row) {
            continue;
        }
        let mut entry = if has_nothing && (folders.is_some() || players.is_none()) {
            let ids = who.ids.iter().map(|&column| row.cell(column));
            let called = [name.as_str()].into_iter().chain(ids).find(|it| !it.is_empty());
            Entry::of_submission(called.unwrap_or_default(), "no folder", PathBuf::new())
        } else {
            Fields { name, player, folder: own_folder }.entry(folder).map_err(about_it)?
        };
        for (place, column) in &other_columns {
            let value = printable(row.cell(*place));
            entry.details.push(Detail { column: Arc::clone(column), value });
        }
        let is_twin = |earlier: &Entry| earlier.is_called(name) && earlier.details == entry.details;
        if entries.iter().any(is_twin) {
            let name = fit(name, 40);
            return Err(about_it(format!("the name {name} is there twice; tell the two apart")));
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// A roster that was made on Windows may have backslashes, and letters in another case.
fn as_on_the_disk(from: &Folder, written: &str) -> PathBuf {
    let exact = from.join(written);
    if exact.exists() {
        return exact;
    }
    let mut path = PathBuf::new();
    for part in &from.join(&written.replace('\\', "/")) {
        let lower = part.to_string_lossy().to_lowercase();
        let beside = fs::read_dir(Path::new(".").join(&path)).into_iter().flatten().flatten();
        let mut alike = Vec::from_iter(beside.map(|found| found.file_name()));
        alike.retain(|name| name.to_string_lossy().to_lowercase() == lower);
        path.push(if alike.len() == 1 { &alike[0] } else { part });
    }
    if path.exists() { path } else { exact }
}

impl Fields<'_> {
    fn entry(&self, roster_folder: &Path) -> Result<Entry, String> {
        let shared = Folder::Shared(roster_folder.to_owned());
        let own = as_on_the_disk(&shared, self.folder);
        let folder = match (self.player, self.folder) {
            ("", "") => {
                return Err("it needs a folder, or a player such as \"cmd:python3 bot.py\"".into());
            }
            ("", written) => return Ok(Entry::of_submission(self.name, written, own)),
            (_, "") => shared,
            _ => Folder::Own(own),
        };
        let player = find_player(self.player, folder).map_err(|why| why.to_string())?;
        Ok(Entry::new(self.name, self.player, player))
    }
}
