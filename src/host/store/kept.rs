//! How each of the game's own JSON files is read and written.

use std::path::{Path, PathBuf};

use super::{Error, Keeper, NO_LIMIT, Store, Stored, Trouble, read_json, user_path, write_json};
use crate::learn::{BeadSettings, Learner};
use crate::players::{BadMemory, Memory, MemoryFile, Teaching};
use crate::sitting::{Advance, Choice, Choices, Progress, Replacement, SavedGames};

/// Over a hundred times what a memory can grow to.
const LARGEST_MEMORY: usize = 16 << 20;

impl Store {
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

impl Stored for Learner {
    type Change = Teaching;

    /// A mistyped name may lead to anyone's file.
    const GIVES_WAY_IF_DAMAGED: bool = false;

    fn read(&self, path: &Path) -> Result<Self, Error> {
        let Some(file) = read_json::<MemoryFile>(path, MemoryFile::FORMAT, LARGEST_MEMORY)? else {
            return Ok(self.clone());
        };
        let trouble = |bad| match bad {
            BadMemory::Damaged(why) => Trouble::damaged(why),
            BadMemory::OtherLearner(kind) => Trouble::OtherLearner(kind.word()),
        };
        file.learner(self.kind(), self.bead_settings()).map_err(trouble).map_err(Error::at(path))
    }

    fn apply(&mut self, change: &Teaching) {
        Learner::apply(self, change);
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        write_json(path, self)
    }
}

impl Stored for Choices {
    type Change = Choice;

    fn read(&self, path: &Path) -> Result<Self, Error> {
        let Some(file) = read_json(path, Self::FORMAT, NO_LIMIT)? else {
            return Ok(Self::default());
        };
        Self::from_file(&file).map_err(Trouble::damaged).map_err(Error::at(path))
    }

    fn apply(&mut self, change: &Choice) {
        Choices::apply(self, change);
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        write_json(path, &self.to_file())
    }
}

impl Stored for Progress {
    type Change = Advance;

    fn read(&self, path: &Path) -> Result<Self, Error> {
        Ok(read_json(path, Self::FORMAT, NO_LIMIT)?.unwrap_or_default())
    }

    fn apply(&mut self, change: &Advance) {
        Progress::apply(self, change);
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        write_json(path, self)
    }
}

impl Stored for SavedGames {
    type Change = Replacement;

    fn read(&self, path: &Path) -> Result<Self, Error> {
        match read_json(path, Self::FORMAT, NO_LIMIT) {
            Err(error) if error.is_damage() => {
                let only = read_json(path, 1, NO_LIMIT).ok().flatten();
                only.and_then(|game| Self::from_format_1(&game)).ok_or(error)
            }
            read => Ok(read?.unwrap_or_default()),
        }
    }

    fn apply(&mut self, change: &Replacement) {
        SavedGames::apply(self, change);
    }

    fn write(&self, path: &Path) -> Result<(), Error> {
        write_json(path, self)
    }
}
