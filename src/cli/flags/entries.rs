//! The three ways to name the players of `tournament` and `check-bot`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use color_eyre::Result;

use crate::cli::output::usage;
use crate::host::platform::complain;
use crate::host::store::{self, Trouble, is_workbook, read_text, real_path};
use crate::sentences::say;
use crate::tournament::{self, Entry, Submissions};
use crate::words::FILE_LIMIT;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// Such as easy, best:100ms, a bot's folder or file, Ada=./bot, "cmd:python3 bot.py" or st3p:./engine
    #[arg(value_name = "[NAME=]PLAYER")]
    entries: Vec<Entry>,
    /// A file of more entries: CSV or xlsx with the columns name, and folder or player; or TOML with [Ada], then player = "..."
    #[arg(long, value_name = "FILE", value_parser = super::path())]
    pub roster: Option<PathBuf>,
    /// Enter each folder in DIR under its own name, or each student in a course system's zip. Each runs in the sandbox
    #[arg(long, value_name = "DIR", value_parser = super::path())]
    pub submissions: Option<PathBuf>,
}

impl Args {
    /// Each has a name of its own. `log` is no submission, even if it is among them.
    pub fn gather(&self, log: Option<&Path>) -> Result<Vec<Entry>> {
        let mut entries = self.entries.clone();
        if let Some(path) = &self.roster {
            entries.extend(read_roster(path)?);
        }
        if let Some(root) = &self.submissions {
            let submissions = Submissions::read(root, &|notice| complain(notice))?;
            if submissions.entries.is_empty() {
                return Err(usage(format!(
                    "{} holds no folders; name the course system's zip itself, or give each student a folder",
                    root.display()
                )));
            }
            submissions.add_to(&mut entries, log, &|notice| complain(notice));
        }
        warn_of_shared_folders(&entries);
        tournament::number_repeats(entries.iter_mut().map(|entry| &mut entry.name), ' ');
        Ok(entries)
    }
}

/// In a class list, that is nearly always a slip.
fn warn_of_shared_folders(entries: &[Entry]) {
    let mut owners = HashMap::new();
    for entry in entries.iter().filter(|entry| entry.player.comes_by_the_batch()) {
        if let Some(folder) = entry.player.submission().filter(|folder| folder.exists())
            && let Some(other) = owners.insert(real_path(&folder), &entry.name)
        {
            complain(format_args!(
                "{other} and {} have the same folder, {}",
                entry.name,
                folder.display()
            ));
        }
    }
}

pub fn read_roster(path: &Path) -> Result<Vec<Entry>> {
    let parse = |text: &str| tournament::parse_roster(text, path);
    let about_it = |what: &str| format!("{}: {what}", path.display());
    if is_workbook(path) {
        return tournament::read_workbook_roster(path).map_err(|why| usage(about_it(&why)));
    }
    let legible = match read_text(path, FILE_LIMIT) {
        Ok(text) => return parse(&text).map_err(|why| usage(about_it(&why))),
        Err(store::Error { trouble: Trouble::NotUtf8 { legible }, .. }) => legible,
        Err(error) => return Err(error.into()),
    };
    // The letters that can't be read do no harm if the entries are the same without them.
    let without = parse(&legible.replace(char::REPLACEMENT_CHARACTER, ""));
    match parse(&legible) {
        Ok(entries) if without.as_ref() == Ok(&entries) => {
            complain(about_it(&say!("file-not-utf8")));
            Ok(entries)
        }
        _ => Err(usage(about_it(&say!("file-not-utf8")))),
    }
}
