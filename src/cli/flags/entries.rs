//! The three ways to name the players of `tournament` and `check-bot`.

use std::path::{Path, PathBuf};

use color_eyre::Result;

use crate::cli::output::usage;
use crate::platform::complain;
use crate::store::{self, Trouble, read_text, real_path};
use crate::tournament::{self, Entry, Submissions};
use crate::words::{FILE_LIMIT, NOT_UTF8, count};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// Such as easy, best:100ms, a bot's folder or file, Ada=./bot, "cmd:python3 bot.py" or st3p:./engine
    #[arg(value_name = "[NAME=]PLAYER")]
    entries: Vec<Entry>,
    /// A file of more entries: CSV with the columns name, and folder or player; or TOML with [Ada], then player = "..."
    #[arg(long, value_name = "FILE", value_parser = super::path())]
    pub roster: Option<PathBuf>,
    /// Enter each folder in DIR under its own name. Each is built and run in a private copy, as with --sandbox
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
            let Submissions { entries: mut found, loose_files } = Submissions::read(root)?;
            if found.is_empty() {
                return Err(usage(format!(
                    "{} holds no folders; put each student's files in a folder of their own",
                    root.display()
                )));
            }
            if let Some(first) = loose_files.first() {
                let files = count(loose_files.len() as u64, "file");
                complain(format_args!(
                    "only folders are entered, and {} also holds {files}, such as {first}",
                    root.display()
                ));
            }
            // One that the roster has keeps the roster's name.
            let folders = entries.iter().filter_map(Entry::folder).chain(log.map(Path::to_owned));
            let taken = Vec::from_iter(folders.map(|folder| real_path(&folder)));
            found.retain(|entry| entry.folder().is_none_or(|it| !taken.contains(&real_path(&it))));
            entries.extend(found);
        }
        tournament::number_repeats(entries.iter_mut().map(|entry| &mut entry.name), ' ');
        Ok(entries)
    }
}

pub fn read_roster(path: &Path) -> Result<Vec<Entry>> {
    let parse = |text: &str| tournament::parse_roster(text, path);
    let about_it = |what: &str| format!("{}: {what}", path.display());
    let legible = match read_text(path, FILE_LIMIT) {
        Ok(text) => return parse(&text).map_err(|why| usage(about_it(&why))),
        Err(store::Error { trouble: Trouble::NotUtf8 { legible }, .. }) => legible,
        Err(error) => return Err(error.into()),
    };
    // The letters that can't be read do no harm if the entries are the same without them.
    let without = parse(&legible.replace(char::REPLACEMENT_CHARACTER, ""));
    match parse(&legible) {
        Ok(entries) if without.as_ref() == Ok(&entries) => {
            complain(about_it(NOT_UTF8));
            Ok(entries)
        }
        _ => Err(usage(about_it(NOT_UTF8))),
    }
}
