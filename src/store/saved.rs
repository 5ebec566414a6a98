//! The saved game: `saved.json`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::replace::Staged;
use super::text::{parse_json, read_text_if_any};
use super::{Error, Store};
use crate::game::Seed;
use crate::words::FILE_LIMIT;

/// The file's fields, as text where the file has text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub format: u32,
    pub variant: String,
    pub x: SavedSeat,
    pub o: SavedSeat,
    pub draws: u32,
    pub best_of: Option<NonZeroU32>,
    pub moves: String,
    pub counted: bool,
    /// Whether a tip, the analysis or an undo has been used in this game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    pub seed: Seed,
    pub number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub player: String,
    pub name: String,
    pub wins: u32,
}

impl SavedGame {
    pub const FORMAT: u32 = 1;
}

impl Store {
    pub fn saved_game_path(&self) -> PathBuf {
        self.data_folder.join("saved.json")
    }

    pub fn saved_game(&self) -> Result<Option<SavedGame>, Error> {
        let path = self.saved_game_path();
        let Some(text) = read_text_if_any(&path, FILE_LIMIT)? else { return Ok(None) };
        parse_json(&text, SavedGame::FORMAT).map(Some).map_err(Error::at(&path))
    }

    /// Gets ready to replace the saved game or, given none, to remove it.
    pub fn stage_saved_game(&self, saved: Option<&SavedGame>) -> Result<Staged, Error> {
        let path = self.saved_game_path();
        match saved {
            Some(saved) => Staged::json(&path, saved),
            None => Ok(Staged::removal(&path)),
        }
    }
}
