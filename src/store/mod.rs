//! The user's files: where they are, and how they are read and written without losing anything.

mod files;
mod memory;
pub mod records;
mod saved;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, mem};

use etcetera::BaseStrategy;

pub use files::{Error, Trouble, parse_toml, read_text};

use crate::game::{Mark, Position};
use crate::learn::{BeadSettings, Change, Learner};
use crate::players::{Memory, Player};
use crate::record::{Record, Stats};
use crate::sitting::{Progress, Series};

#[derive(Clone, Debug)]
pub struct Store {
    config_folder: PathBuf,
    data_folder: PathBuf,
    /// False under `--no-save`.
    pub writes: bool,
    warned: bool,
    /// Learners that can't be saved still learn until the program ends.
    unsaved: Arc<Mutex<HashMap<Memory, Learner>>>,
}

/// What there is to say after a move was kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    pub warning: Option<String>,
    pub learned: Vec<Change>,
}

impl Store {
    pub fn locate() -> Self {
        let home = env::var_os("TICTACTOE_HOME").filter(|home| !home.is_empty());
        match (home, etcetera::choose_base_strategy()) {
            (Some(home), _) => Self::at(home),
            (None, Ok(base)) => Self {
                config_folder: base.config_dir().join("tictactoe"),
                ..Self::at(base.data_dir().join("tictactoe"))
            },
            (None, Err(_)) => Self::at(".tictactoe"),
        }
    }

    /// With everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self {
            config_folder: folder.clone(),
            data_folder: folder,
            writes: true,
            warned: false,
            unsaved: Arc::default(),
        }
    }

    pub fn config_path(&self) -> PathBuf {
        self.config_folder.join("config.toml")
    }

    pub fn history_path(&self) -> PathBuf {
        self.data_folder.join("games.pgn")
    }

    fn saved_path(&self) -> PathBuf {
        self.data_folder.join("saved.json")
    }

    pub fn memory_path(&self, memory: &Memory) -> PathBuf {
        memory
            .file
            .clone()
            .unwrap_or_else(|| self.data_folder.join(memory.kind.word()).with_extension("json"))
    }

    pub fn saved_game(&self) -> Result<Option<Series>, Error> {
        saved::load(&self.saved_path())
    }

    /// The statistics, and a warning if some games could not be read.
    pub fn stats(&self) -> Result<(Stats, Option<String>), Error> {
        let mut stats = Stats::default();
        match records::for_each(&self.history_path(), |record| stats.add(&record)) {
            Err(error) if error.is_missing() => Ok((stats, None)),
            skipped => Ok((stats, skipped?)),
        }
    }

    /// A learner as it is saved. `settings` fill a fresh one's boxes, and hold for its next games.
    pub fn recall(&self, memory: &Memory, settings: BeadSettings) -> Result<Learner, Error> {
        memory::load(&self.memory_path(memory), memory.kind, settings)
    }

    /// A learner for play, which goes on whatever happens to its file.
    pub fn recall_for_play(&self, memory: &Memory) -> Learner {
        let known = self
            .unsaved()
            .get(memory)
            .cloned()
            .or_else(|| self.recall(memory, BeadSettings::default()).ok());
        known.unwrap_or_else(|| Learner::new(memory.kind, BeadSettings::default()))
    }

    /// Changes a saved learner.
    pub fn teach<T>(
        &self,
        memory: &Memory,
        settings: BeadSettings,
        change: impl FnOnce(&mut Learner) -> T,
    ) -> Result<Option<T>, Error> {
        self.writes
            .then(|| memory::update(&self.memory_path(memory), memory.kind, settings, change))
            .transpose()
    }

    /// Saves a series after a move. A game that has just been scored is recorded and learned from.
    /// Play goes on whatever happens, so a failure is only a warning, and only the first is given.
    pub fn keep(&mut self, series: &Series, progress: Progress) -> Kept {
        let mut failure = self.writes.then(|| self.save(series, progress).err()).flatten();
        let mut learned = Vec::new();
        let outcome = series.game.position().outcome().filter(|_| progress == Progress::Scored);
        for mark in Mark::BOTH {
            if let (Player::Learner(memory), Some(outcome)) = (&series.seats[mark].player, outcome)
            {
                let learn = |learner: &mut Learner| learner.learn(&series.game, &[mark], outcome);
                let saved =
                    self.teach(memory, BeadSettings::default(), learn).unwrap_or_else(|error| {
                        failure.get_or_insert(error);
                        None
                    });
                learned.push(saved.unwrap_or_else(|| {
                    let known = self.recall_for_play(memory);
                    learn(self.unsaved().entry(memory.clone()).or_insert(known))
                }));
            }
        }
        Kept { warning: failure.and_then(|error| self.warn_once(&error)), learned }
    }

    pub fn warn_once(&mut self, error: &Error) -> Option<String> {
        (!mem::replace(&mut self.warned, true)).then(|| format!("Can't save. {error}"))
    }

    fn unsaved(&self) -> MutexGuard<'_, HashMap<Memory, Learner>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(&self, series: &Series, progress: Progress) -> Result<(), Error> {
        let _lock = files::lock(&self.history_path())?;
        // The slow part of saving comes first. Then only an instant parts the record from the save,
        // in which a crash could leave a recorded game to be finished again.
        let staged = saved::stage(&self.saved_path(), series);
        let recorded = (progress == Progress::Scored)
            .then(|| records::append(&self.history_path(), &Record::of(series, records::today())))
            .transpose();
        let saved = staged.and_then(files::Staged::commit);
        if let Some(file) = recorded? {
            file.sync_data().map_err(Error::at(&self.history_path()))?;
        }
        saved
    }
}
