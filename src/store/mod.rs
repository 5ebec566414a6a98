//! The user's files: where they are, and how they are read and written without losing anything.

mod files;
pub mod history;
mod saved;

use std::path::PathBuf;
use std::{env, mem};

use etcetera::BaseStrategy;

pub use files::{Error, Trouble, read_text};

use crate::record::{Record, Stats};
use crate::series::{Progress, Series};

#[derive(Clone, Debug)]
pub struct Store {
    config_folder: PathBuf,
    data_folder: PathBuf,
    /// False under `--no-save`.
    pub writes: bool,
    warned: bool,
}

impl Store {
    pub fn locate() -> Self {
        let home = env::var_os("TICTACTOE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let folder = |of: fn(&dyn BaseStrategy) -> PathBuf| {
            let usual = || etcetera::choose_base_strategy().map(|base| of(&base).join("tictactoe"));
            home.clone().unwrap_or_else(|| usual().unwrap_or_else(|_| ".tictactoe".into()))
        };
        let (config_folder, data_folder) =
            (folder(|base| base.config_dir()), folder(|base| base.data_dir()));
        Self { config_folder, data_folder, writes: true, warned: false }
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

    pub fn saved_game(&self) -> Result<Option<Series>, Error> {
        saved::load(&self.saved_path())
    }

    /// The statistics, and a warning if some games could not be read.
    pub fn stats(&self) -> Result<(Stats, Option<String>), Error> {
        let mut stats = Stats::default();
        match history::for_each(&self.history_path(), |record| stats.add(&record)) {
            Err(error) if error.is_missing() => Ok((stats, None)),
            skipped => Ok((stats, skipped?)),
        }
    }

    /// Saves a series after a move, and records a game that has just been scored. Play goes on
    /// whatever happens, so a failure is only a warning, and only the first is given.
    pub fn keep(&mut self, series: &Series, progress: Progress) -> Option<String> {
        let error = self.writes.then(|| self.try_to_keep(series, progress))?.err()?;
        (!mem::replace(&mut self.warned, true)).then(|| format!("Can't save. {error}"))
    }

    fn try_to_keep(&self, series: &Series, progress: Progress) -> Result<(), Error> {
        let _lock = files::lock(&self.history_path())?;
        // The slow part of saving comes first. Then only an instant parts the record from the save,
        // in which a crash could leave a recorded game to be finished again.
        let staged = saved::stage(&self.saved_path(), series);
        let recorded = (progress == Progress::Scored)
            .then(|| history::append(&self.history_path(), &Record::of(series, history::today())))
            .transpose();
        let saved = staged.and_then(files::Staged::commit);
        if let Some(file) = recorded? {
            file.sync_data().map_err(Error::at(&self.history_path()))?;
        }
        saved
    }
}
