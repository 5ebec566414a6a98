//! What a submission's `bot.toml` says.

use std::path::Path;

use super::legible_text;
use crate::host::Unreadable;
use crate::host::program::Times;
use crate::host::store::{BACKSLASH, has_lost_a_backslash, parse_toml};
use crate::players::{Folder, Program, Protocol};
use crate::words::{fit, nearest, parse_time};

const FORMAT: i64 = 1;
const KEYS: [&str; 5] = ["format", "build", "run", "move-time", "start-time"];

#[derive(Default)]
pub struct Wishes {
    pub build: Option<Program>,
    pub run: Option<Program>,
    pub times: Times,
}

pub fn read_wishes(file: &Path, protocol: Protocol, top: &Path) -> Result<Wishes, String> {
    // It may go into a record, so it is not a sentence of the catalogue.
    let text = legible_text(file).or(Err("it can't be read, or is larger than 1 MiB"))?;
    let table: toml::Table = parse_toml(&text)?;
    if table.get("format").and_then(toml::Value::as_integer).is_some_and(|it| it > FORMAT) {
        return Err(Unreadable::Newer.to_string());
    }
    let mut wishes = Wishes::default();
    for (key, value) in &table {
        let key = key.trim().to_lowercase().replace(['_', ' '], "-");
        let text =
            || value.as_str().map(str::trim).ok_or(format!("{key} needs quotes around its value"));
        let time = || parse_time(text()?).map_err(|why| format!("{key}: {why}"));
        let command = || command(text()?, protocol, top).map_err(|why| format!("{key}: {why}"));
        match key.as_str() {
            "format" => {}
            "build" => wishes.build = command()?,
            "run" => wishes.run = command()?,
            "move-time" => wishes.times.each_move = time()?,
            "start-time" => wishes.times.start = time()?,
            // An author's name or the like does no harm.
            _ => {
                if let Some(meant) = nearest(&key, KEYS, 2) {
                    return Err(format!(
                        "no key is called {}; did you mean {meant}?",
                        fit(&key, 40)
                    ));
                }
            }
        }
    }
    Ok(wishes)
}

/// An empty one is none.
fn command(text: &str, usual: Protocol, top: &Path) -> Result<Option<Program>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    if has_lost_a_backslash(text) {
        return Err(BACKSLASH.into());
    }
    let prefixed =
        text.split_once(':').and_then(|(word, rest)| Some((Protocol::with_prefix(word)?, rest)));
    let (protocol, command) = prefixed.unwrap_or((usual, text));
    let program = Program::parse(protocol, command.trim(), Folder::Own(top.to_owned()));
    program.map(Some).map_err(|why| why.to_string())
}
