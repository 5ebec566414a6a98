//! Progress on the disk. What can't be saved still lasts until the program ends.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Advance, Award, Climb, Progress};
use crate::store::{Error, Store, set_aside};

pub struct ProgressSaver {
    store: Store,
    /// Once it has been read.
    latest: Mutex<Option<Progress>>,
}

impl ProgressSaver {
    pub fn new(store: Store) -> Self {
        Self { store, latest: Mutex::default() }
    }

    /// A file that can't be read is a warning in the store.
    pub fn latest(&self) -> Progress {
        let load = || match self.store.progress() {
            Ok(file) => Progress(file),
            Err(error) => {
                self.store
                    .tell(format!("{error}. It is kept, and stars and puzzles start afresh."));
                Progress::default()
            }
        };
        self.lock().get_or_insert_with(load).clone()
    }

    pub fn advance(&self, advance: &Advance) {
        self.change(|progress| progress.apply(advance));
    }

    pub fn climb(&self, climb: &Climb) -> Award {
        self.change(|progress| progress.climb(climb))
    }

    fn change<T>(&self, change: impl Fn(&mut Progress) -> T) -> T {
        // This also tells of a damaged file, before that is moved.
        let mut progress = self.latest();
        if self.store.writes {
            match self.change_file(&change) {
                Ok(result) => return result,
                Err(error) => self.store.warn(&error),
            }
        }
        let result = change(&mut progress);
        *self.lock() = Some(progress);
        result
    }

    /// A damaged file is kept under another name, and one from a newer release is left as it is.
    fn change_file<T>(&self, change: impl Fn(&mut Progress) -> T) -> Result<T, Error> {
        let _lock = self.store.lock(&self.store.progress_path())?;
        let before = match self.store.progress() {
            Err(error) if error.is_damage() => {
                set_aside(&error.path, "damaged")?;
                self.latest()
            }
            loaded => Progress(loaded?),
        };
        let mut progress = before.clone();
        let result = change(&mut progress);
        if progress != before {
            self.store.keep_progress(&progress.0)?;
        }
        *self.lock() = Some(progress);
        Ok(result)
    }

    fn lock(&self) -> MutexGuard<'_, Option<Progress>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
