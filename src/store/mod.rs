//! The user's files: where they are, and how they are read and written without losing anything.
//! The store keeps what it is given, and decides nothing.

mod choices;
mod error;
mod latest;
mod lock;
mod memory;
mod paths;
mod progress;
pub mod records;
mod replace;
mod saved;
mod text;

use std::collections::HashSet;
use std::env;
use std::fs::File;
use std::mem::{self, Discriminant};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use etcetera::BaseStrategy;

use crate::platform::complain;
pub use choices::ChoicesFile;
pub use error::{Error, Trouble};
pub use latest::{LISTED_GAMES, Latest, latest};
pub use lock::{PATIENCE, lock_within};
pub use memory::Memory;
pub use paths::{has_separator, real_path, user_path};
pub use progress::{Person, ProgressFile, Rung, Solving};
pub use replace::{Staged, replace, set_aside};
pub use saved::{SavedGame, SavedSeat};
pub use text::{BACKSLASH, has_lost_a_backslash, parse_toml, read_text};

/// Its clones share their warnings.
#[derive(Clone, Debug)]
pub struct Store {
    config_folder: PathBuf,
    data_folder: PathBuf,
    /// False under `--no-save`, when nobody should give it anything.
    pub writes: bool,
    troubles: Arc<Mutex<Troubles>>,
}

#[derive(Debug, Default)]
struct Troubles {
    /// Each kind is told once.
    told: HashSet<Discriminant<Trouble>>,
    unread: Vec<String>,
    /// The files whose locks were not to be had the last time.
    stuck: HashSet<PathBuf>,
}

impl Store {
    pub fn locate() -> Self {
        if let Some(home) = env::var_os("TICTACTOE_HOME")
            && !home.is_empty()
        {
            return Self::at(user_path(home));
        }
        match etcetera::choose_base_strategy() {
            Ok(base) => Self {
                config_folder: base.config_dir().join("tictactoe"),
                ..Self::at(base.data_dir().join("tictactoe"))
            },
            Err(_) => Self::at(".tictactoe"),
        }
    }

    /// With everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self {
            config_folder: folder.clone(),
            data_folder: folder,
            writes: true,
            troubles: Arc::default(),
        }
    }

    pub fn config_path(&self) -> PathBuf {
        self.config_folder.join("config.toml")
    }

    /// The history is the record of every game that was finished in play.
    pub fn history_path(&self) -> PathBuf {
        self.data_folder.join("games.pgn")
    }

    /// Keeps other copies of the program from a file, until the result is dropped. A copy that is
    /// stopped must not stop this one, so a long wait ends in a warning, and is not repeated.
    pub fn lock(&self, path: &Path) -> Result<File, Error> {
        let was_stuck = self.troubles().stuck.remove(path);
        let patience = if was_stuck { Duration::ZERO } else { PATIENCE };
        let file = lock::open_side_file(path).map_err(Error::at(path))?;
        if !lock_within(&file, patience) {
            self.troubles().stuck.insert(path.to_owned());
            self.warn(&Error::at(path)(Trouble::Locked));
        }
        Ok(file)
    }

    /// Notes a trouble with saving that play goes on after, unless its like has been noted.
    pub fn warn(&self, error: &Error) {
        let mut troubles = self.troubles();
        if troubles.told.insert(mem::discriminant(&error.trouble)) {
            troubles.unread.push(match error.trouble {
                Trouble::Locked => format!("{error}. This copy saves without it."),
                _ => format!("Can't save. {error}"),
            });
        }
    }

    /// Notes a trouble with reading that play goes on after.
    pub fn tell(&self, warning: String) {
        self.troubles().unread.push(warning);
    }

    pub fn take_warnings(&self) -> Vec<String> {
        mem::take(&mut self.troubles().unread)
    }

    pub fn print_warnings(&self) {
        for warning in self.take_warnings() {
            complain(warning);
        }
    }

    fn troubles(&self) -> MutexGuard<'_, Troubles> {
        self.troubles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
