//! What was last chosen in the menu: `choices.json`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::replace::Staged;
use super::text::{parse_json, read_text_if_any};
use super::{Error, Store};
use crate::words::{FILE_LIMIT, Theme};

/// The file's fields, as text where the file has text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChoicesFile {
    pub format: u32,
    pub x: String,
    pub o: String,
    pub variant: String,
    pub best_of: Option<NonZeroU32>,
    pub theme: Theme,
    pub names: Vec<String>,
}

impl ChoicesFile {
    pub const FORMAT: u32 = 1;
}

impl Store {
    pub fn choices_path(&self) -> PathBuf {
        self.data_folder.join("choices.json")
    }

    pub fn choices(&self) -> Result<Option<ChoicesFile>, Error> {
        let path = self.choices_path();
        let Some(text) = read_text_if_any(&path, FILE_LIMIT)? else { return Ok(None) };
        parse_json(&text, ChoicesFile::FORMAT).map(Some).map_err(Error::at(&path))
    }

    pub fn keep_choices(&self, choices: &ChoicesFile) -> Result<(), Error> {
        Staged::json(&self.choices_path(), choices)?.commit()
    }
}
