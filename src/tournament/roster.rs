//! A file of entries, in TOML or CSV.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Entry;
use super::entry::Detail;
use crate::players::{Folder, Player};
use crate::store::{BACKSLASH, has_lost_a_backslash, parse_toml};
use crate::words::{fit, printable};

const QUOTES: &str =
    "Values need quotes, and so does a name with a space, a dot or an accent: [\"Ada Lovelace\"]";
/// Where a comma marks decimals, spreadsheets save with a semicolon.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Each row gets a cell for each column, so a small file could otherwise fill the memory.
const MOST_ROWS_OR_COLUMNS: usize = 1000;

/// What a roster says of one entry.
#[derive(Default)]
struct Fields<'a> {
    name: &'a str,
    player: &'a str,
    folder: &'a str,
}

/// The entries of the roster at `path`, whose extension says what its text is.
pub fn parse_roster(text: &str, path: &Path) -> Result<Vec<Entry>, String> {
    let folder = path.parent().unwrap_or(path);
    let extension = path.extension().unwrap_or_default();
    if ["csv", "tsv"].iter().any(|it| extension.eq_ignore_ascii_case(it)) {
        from_csv(text, folder)
    } else {
        from_toml(text, folder)
    }
}

/// By name.
fn from_toml(text: &str, folder: &Path) -> Result<Vec<Entry>, String> {
    let roster = parse_toml(text).map_err(|why| {
        // The parser tells this mistake from others only in words.
        match why.split_once(": duplicate key") {
            Some((line, _)) => {
                format!("{line}: this name, or this key of an entry, is there twice")
            }
            None if why.ends_with(BACKSLASH) => why,
            None => format!("{why}. {QUOTES}"),
        }
    })?;
    let mut entries = Vec::new();
    for (name, table) in &roster {
        let about_it = |why: String| format!("[{}]: {why}", fit(name, 40));
        let mut fields = Fields { name, ..Fields::default() };
        let no_heading =
            || format!("{} needs an entry's name above it, as in [Ada]", fit(name, 40));
        for (key, value) in table.as_table().ok_or_else(no_heading)? {
            let value = value.as_str().ok_or_else(|| about_it(QUOTES.into()))?.trim();
            match key.trim().to_lowercase().as_str() {
                "player" => fields.player = value,
                "folder" => fields.folder = value,
                other => {
                    return Err(about_it(format!(
                        "an entry has player and folder, but no {}",
                        fit(other, 40)
                    )));
                }
            }
        }
        if has_lost_a_backslash(fields.player) || fields.folder.contains(char::is_control) {
            return Err(about_it(BACKSLASH.into()));
        }
        entries.push(fields.entry(folder).map_err(about_it)?);
    }
    Ok(entries)
}

/// In the file's order.
fn from_csv(text: &str, folder: &Path) -> Result<Vec<Entry>, String> {
    // A title may stand above the row of headings.
    let from_headings = |separator| {
        Vec::from_iter(
            rows(text, separator).into_iter().skip_while(|row| row.column("name").is_none()),
        )
    };
    let reading =
        SEPARATORS.into_iter().map(from_headings).find(|rows| !rows.is_empty()).unwrap_or_default();
    let [headings, rows @ ..] = &reading[..] else {
        return Err("its first row must name the columns: name, and player or folder".into());
    };
    if rows.len().max(headings.cells.len()) > MOST_ROWS_OR_COLUMNS {
        return Err(format!("it has more than {MOST_ROWS_OR_COLUMNS} rows or columns"));
    }
    let columns = Vec::from_iter(headings.cells.iter().map(|it| Arc::<str>::from(printable(it))));
    let own_columns = ["name", "player", "folder"].map(|heading| headings.column(heading));
    let has_folders = headings.column("folder").is_some();
    let mut entries: Vec<Entry> = Vec::new();
    for row in rows {
        let about_it = |why: String| format!("line {}: {why}", row.line);
        if row.cells.iter().skip(headings.cells.len()).any(|cell| !cell.is_empty()) {
            return Err(about_it(
                "it has more cells than there are columns; put a name with a comma in quotes"
                    .into(),
            ));
        }
        let [name, player, own_folder] = own_columns.map(|column| row.cell(column));
        let is_absent =
            has_folders && !name.is_empty() && player.is_empty() && own_folder.is_empty();
        let mut entry = if is_absent {
            Entry::of_submission(name, "no folder", PathBuf::new())
        } else {
            Fields { name, player, folder: own_folder }.entry(folder).map_err(about_it)?
        };
        if !name.is_empty() && entries.iter().any(|earlier| earlier.is_called(name)) {
            return Err(about_it(format!(
                "the name {} is there twice; tell the two apart",
                fit(name, 40)
            )));
        }
        for (place, column) in columns.iter().enumerate() {
            if !column.is_empty() && !own_columns.contains(&Some(place)) {
                entry.details.push(Detail {
                    column: Arc::clone(column),
                    value: printable(row.cell(Some(place))),
                });
            }
        }
        entries.push(entry);
    }
    Ok(entries)
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn column(&self, heading: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell.eq_ignore_ascii_case(heading))
    }

    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }
}

/// Those that aren't blank.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    // The reader counts lines by their line feeds alone.
    let text = text.replace("\r\n", "\n");
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(separator);
    let mut rows = Vec::new();
    for record in builder.from_reader(text.as_bytes()).into_records().flatten() {
        if record.iter().any(|cell| !cell.is_empty()) {
            let line = record.position().map_or(0, csv::Position::line);
            rows.push(Row { line, cells: record.iter().map(str::to_owned).collect() });
        }
    }
    rows
}

impl Fields<'_> {
    fn entry(&self, roster_folder: &Path) -> Result<Entry, String> {
        let shared = Folder::Shared(roster_folder.to_owned());
        let own = shared.join(self.folder);
        let folder = match (self.player, self.folder) {
            ("", "") => {
                return Err("it needs a folder, or a player such as \"cmd:python3 bot.py\"".into());
            }
            ("", written) => return Ok(Entry::of_submission(self.name, written, own)),
            (_, "") => shared,
            _ => Folder::Own(own),
        };
        let player = Player::parse(self.player, folder).map_err(|why| why.to_string())?;
        Ok(Entry::new(self.name, self.player, player))
    }
}
