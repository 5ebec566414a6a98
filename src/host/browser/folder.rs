//! The game's files, as a browser stores them: each is a name and its text.

use std::collections::BTreeMap;

use super::json;
use crate::host::contents::{Contents, HISTORY, Unreadable};
use crate::record::{Reader, Record};
use crate::sentences::say;

pub type Files = BTreeMap<String, String>;

#[derive(Clone, Debug, Default)]
pub struct Folder {
    pub files: Files,
    pub warnings: Vec<String>,
}

impl Folder {
    pub fn new(files: Files) -> Self {
        Self { files, warnings: Vec::new() }
    }

    /// Unless there is no such file.
    pub fn find<T: Contents>(&self, blank: &T) -> Result<Option<T>, Unreadable> {
        self.files.get(&blank.name()).map(|text| blank.parse(text)).transpose()
    }

    /// A file that can't be read is a warning, and counts as missing.
    pub fn load<T: Contents>(&mut self, blank: T) -> T {
        match self.find(&blank) {
            Ok(found) => found.unwrap_or(blank),
            Err(why) => {
                let error = say!("file-error", file = blank.name(), trouble = why.to_string());
                self.warnings.push(say!("file-unreadable", error));
                blank
            }
        }
    }

    /// A damaged file is moved aside, and one from a newer release is left as it is.
    pub fn edit<T: Contents, R>(&mut self, blank: T, edit: impl FnOnce(&mut T) -> R) -> R {
        let name = blank.name();
        let trouble = self.find(&blank).err();
        let mut content = self.load(blank);
        let result = edit(&mut content);
        match trouble {
            Some(Unreadable::Newer) => return result,
            Some(_) => self.set_aside(&name),
            None => {}
        }
        self.files.insert(name, json(&content.as_stored()));
        result
    }

    fn set_aside(&mut self, name: &str) {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        if let Some(free) = names.find(|it| !self.files.contains_key(it))
            && let Some(text) = self.files.remove(name)
        {
            self.files.insert(free, text);
        }
    }

    /// The oldest first.
    pub fn records(&self) -> Reader<&[u8]> {
        Reader::new(self.files.get(HISTORY).map_or(&[][..], String::as_bytes))
    }

    pub fn add_record(&mut self, record: &Record) {
        let history = self.files.entry(HISTORY.to_owned()).or_default();
        if !history.is_empty() {
            history.push('\n');
        }
        history.push_str(&record.to_string());
    }
}
