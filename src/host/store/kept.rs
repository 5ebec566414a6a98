//! How each of the game's own JSON files is read and written.

use std::path::{Path, PathBuf};

use super::text::read_stored;
use super::{Error, Keeper, Store, Stored, user_path, write_json};
use crate::host::contents::Contents;
use crate::learn::{BeadSettings, Learner};
use crate::players::Memory;

impl Store {
    pub fn keeper<T: Contents + Default>(&self) -> Keeper<T> {
        let blank = T::default();
        Keeper::new(self, self.path_of(&blank.name()), blank)
    }

    pub fn memory_path(&self, memory: &Memory) -> PathBuf {
        match &memory.file {
            Some(file) => user_path(file),
            None => self.path_of(memory.kind.word()).with_extension("json"),
        }
    }

    /// `settings` fill a fresh learner's boxes, and hold for its next games.
    pub fn keeper_of(&self, memory: &Memory, settings: BeadSettings) -> Keeper<Learner> {
        Keeper::new(self, self.memory_path(memory), Learner::new(memory.kind, settings))
    }

    /// A learner as it is saved.
    pub fn recall(&self, memory: &Memory, settings: BeadSettings) -> Result<Learner, Error> {
        self.keeper_of(memory, settings).try_load()
    }
}

impl<T: Contents> Stored for T {
    type Change = T::Change;

    const GIVES_WAY_IF_DAMAGED: bool = T::GIVES_WAY_IF_DAMAGED;

    fn read(&self, path: &Path) -> Result<Self, Error> {
        match read_stored(path, T::LARGEST)? {
            Some(text) => self.parse(&text).map_err(Error::at(path)),
            None => Ok(self.clone()),
        }
    }

    fn apply(&mut self, change: &T::Change) {
        self.change(change);
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        write_json(path, &self.as_stored())
    }
}
