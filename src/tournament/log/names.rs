//! The names of the log's folders and files.

use std::fmt;
use std::path::{Path, PathBuf};

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::host::store::real_path;
use crate::tournament::{Entry, number_repeats};

const LONGEST_FOLDER_NAME: usize = 50;

/// A file in an entry's folder. It is displayed as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LogFile {
    Games,
    Report,
    /// The transcript of a program that was never run in a game.
    Trial,
    /// The transcript of the entry's Nth game.
    Forfeit(u64),
}

impl LogFile {
    /// Case doesn't count, since it doesn't in some file systems.
    pub fn named(name: &str) -> Option<Self> {
        let digits: String = name.chars().filter(char::is_ascii_digit).collect();
        let number = digits.parse().unwrap_or(1);
        let files = [Self::Games, Self::Report, Self::Trial, Self::Forfeit(number)];
        files.into_iter().find(|file| file.to_string().eq_ignore_ascii_case(name))
    }

    /// Its path from the log's own folder, as the manifest has it.
    pub fn within(self, folder: &str) -> String {
        format!("{folder}/{self}")
    }
}

impl fmt::Display for LogFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Games => f.write_str("games.pgn"),
            Self::Report => f.write_str("report.txt"),
            Self::Trial => f.write_str("forfeit-trial.txt"),
            Self::Forfeit(number) => write!(f, "forfeit-{number}.txt"),
        }
    }
}

/// A different name for each entry's folder, which is safe in a path.
pub fn of_folders(entries: &[Entry]) -> Vec<String> {
    let mut names = Vec::from_iter(entries.iter().map(|entry| safe_in_a_path(&entry.name)));
    number_repeats(&mut names, '-');
    names
}

pub fn safe_in_a_path(name: &str) -> String {
    let mut kept = String::new();
    for c in name.chars() {
        // A mark, such as an accent or a vowel sign, belongs to the letter before it.
        let is_mark = c.general_category_group() == GeneralCategoryGroup::Mark;
        let has_letter = kept.ends_with(|before| before != ' ');
        kept.push(if c.is_alphanumeric() || c == '-' || is_mark && has_letter { c } else { ' ' });
    }
    let name = Vec::from_iter(kept.split_whitespace()).join("_");
    match name.trim_start_matches('-') {
        "" => "entry".to_owned(),
        name if cfg!(windows) && is_device(name) => format!("{name}_"),
        name => name.chars().take(LONGEST_FOLDER_NAME).collect(),
    }
}

/// Whether Windows keeps this name for a device, in every folder.
fn is_device(name: &str) -> bool {
    let name = name.to_uppercase();
    let is_port =
        name.strip_suffix(char::is_numeric).is_some_and(|it| ["COM", "LPT"].contains(&it));
    is_port || ["CON", "PRN", "AUX", "NUL"].contains(&name.as_str())
}

/// The first of these files that stands where a log in `root` puts a folder or a file of its own.
pub fn first_in_the_way_of_log<'a>(
    files: &'a [PathBuf],
    root: &Path,
    entries: &[Entry],
) -> Option<&'a PathBuf> {
    let folders =
        Vec::from_iter(of_folders(entries).iter().map(|name| real_path(&root.join(name))));
    let is_log_file = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        LogFile::named(&name).is_some() && folders.contains(&real_path(&folder))
    };
    files.iter().find(|file| {
        // If it is a link, neither it nor what it leads to may be moved.
        let real = real_path(file);
        real == real_path(root)
            || folders.contains(&real)
            || is_log_file(file)
            || is_log_file(&real)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_keeps_the_letters_of_a_name_and_is_never_a_device() {
        for name in ["हिन्दी", "Zoe\u{308}", "Connor", "COM10"] {
            assert_eq!(safe_in_a_path(name), name);
        }
        assert_eq!(["❤️", "Team ❤️"].map(safe_in_a_path), ["entry", "Team"]);
        for name in ["Con", "nul", "COM1", "lpt²"] {
            assert_eq!(safe_in_a_path(name) == name, cfg!(unix), "{name}");
            assert!(is_device(name));
        }
    }
}
