//! The user's files: where they are, and how they are read and written without losing anything.
//! The store keeps what it is given, and decides nothing.

mod error;
mod keeper;
mod kept;
mod latest;
mod lock;
mod manifest;
mod output;
mod paths;
pub mod records;
mod replace;
mod secrets;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod waiting;
mod zip;

use std::collections::HashSet;
use std::env;
use std::mem::{self, Discriminant};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use etcetera::BaseStrategy;

pub use error::{Error, Trouble};
pub use keeper::{Keeper, Stored};
pub use latest::latest;
pub use lock::lock_by;
pub use manifest::{Listing, Manifest};
pub use output::{Notify, Output, keep};
pub use paths::{real_path, user_path};
pub use replace::{set_aside, write_json};
pub use secrets::Secrets;
pub use table::{Row, Table, is_workbook};
pub use text::{
    BACKSLASH, NO_LIMIT, has_lost_a_backslash, parse_toml, read_json, read_text, toml_mistake,
};
pub use zip::Zip;

use crate::host::contents::HISTORY;
use crate::host::platform::complain;
use crate::sentences::say;

/// How long a command waits for a lock at its end, so as to leave its files up to date.
pub const PATIENCE: Duration = Duration::from_secs(6);

/// Its clones share their warnings.
#[derive(Clone, Debug)]
pub struct Store {
    config_folder: PathBuf,
    data_folder: PathBuf,
    /// False under `--no-save`, when changes last only until the program ends.
    pub writes: bool,
    troubles: Arc<Mutex<Troubles>>,
}

#[derive(Debug, Default)]
struct Troubles {
    told: HashSet<Topic>,
    unread: Vec<String>,
}

/// Each is told once.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Topic {
    path: PathBuf,
    kind: Discriminant<Trouble>,
    access: Access,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Access {
    Reading,
    Saving,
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

    /// One of the files that the game keeps.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.data_folder.join(name)
    }

    pub fn history_path(&self) -> PathBuf {
        self.path_of(HISTORY)
    }

    pub fn warn_of_reading(&self, error: &Error) {
        self.warn(error, Access::Reading, say!("file-unreadable", error = error.to_string()));
    }

    fn warn_of_saving(&self, error: &Error) {
        self.warn(error, Access::Saving, say!("file-not-saved", error = error.to_string()));
    }

    fn warn(&self, error: &Error, access: Access, warning: String) {
        let kind = mem::discriminant(&error.trouble);
        if self.troubles().told.insert(Topic { path: error.path.clone(), kind, access }) {
            self.tell(warning);
        }
    }

    /// Notes a trouble that play goes on after.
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
