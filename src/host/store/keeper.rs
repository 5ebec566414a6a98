//! The one way to load, lock and rewrite a file that the game keeps.
//!
//! A copy of the program never writes what it thinks a file holds. It makes its change to the file
//! as that is then, with the lock held, so copies keep each other's changes.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::lock::Lock;
use super::waiting::Waiting;
use super::{Error, Store, real_path, set_aside};
use crate::sentences::say;

/// A copy that is running holds a lock for a few milliseconds.
const MOMENT: Duration = Duration::from_millis(50);

/// What a stored file holds.
pub trait Stored: Clone {
    /// It is itself stored, while it waits for the lock.
    type Change: Serialize + DeserializeOwned;

    /// Whether a damaged file is moved aside, so that a fresh one can take its place.
    const GIVES_WAY_IF_DAMAGED: bool = true;

    /// `self` is what a missing file holds.
    fn read(&self, path: &Path) -> Result<Self, Error>;

    fn apply(&mut self, change: &Self::Change);

    fn write(&self, path: &Path) -> Result<(), Error>;
}

pub struct Keeper<T: Stored> {
    store: Store,
    path: PathBuf,
    blank: T,
    state: Mutex<State<T>>,
}

struct State<T: Stored> {
    /// The changes that could not be written. They are tried again with the next.
    unwritten: Vec<T::Change>,
    /// Under `--no-save`, the content once it has changed.
    in_memory: Option<T>,
    /// Whether this copy has left changes waiting for the lock.
    is_waiting: bool,
}

impl<T: Stored> Keeper<T> {
    pub fn new(store: &Store, path: PathBuf, blank: T) -> Self {
        let state = State { unwritten: Vec::new(), in_memory: None, is_waiting: false };
        Self { store: store.clone(), path, blank, state: Mutex::new(state) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The content, with all the changes that are not in the file yet. It needs no lock.
    pub fn try_load(&self) -> Result<T, Error> {
        let state = self.state();
        match &state.in_memory {
            Some(content) => Ok(content.clone()),
            None => Ok(self.with_changes(self.blank.read(&self.path)?, &state)),
        }
    }

    /// The same, but a file that can't be read is a warning, and counts as missing.
    pub fn load(&self) -> T {
        self.try_load().unwrap_or_else(|error| {
            self.store.warn_of_reading(&error);
            self.with_changes(self.blank.clone(), &self.state())
        })
    }

    pub fn try_change(&self, change: T::Change) -> Result<(), Error> {
        if !self.store.writes {
            let mut content = self.load();
            content.apply(&change);
            self.state().in_memory = Some(content);
            return Ok(());
        }
        let mut state = self.state();
        state.unwritten.push(change);
        self.flush(&mut state, Instant::now() + MOMENT)
    }

    /// The same, but a failure is a warning, and play goes on.
    pub fn change(&self, change: T::Change) {
        if let Err(error) = self.try_change(change) {
            self.store.warn_of_saving(&error);
        }
    }

    /// Brings into the file whatever is not there yet. For this copy's own changes, it waits for the
    /// lock until the deadline.
    pub fn catch_up(&self, deadline: Instant) {
        let mut state = self.state();
        if !self.store.writes || state.unwritten.is_empty() && self.waiting().changes.is_empty() {
            return;
        }
        let deadline = if state.is_waiting { deadline } else { Instant::now() };
        if let Err(error) = self.flush(&mut state, deadline) {
            self.store.warn_of_saving(&error);
        } else if state.is_waiting && !self.waiting().changes.is_empty() {
            self.store.tell(say!("file-locked", file = self.path.display().to_string()));
        }
    }

    fn flush(&self, state: &mut State<T>, deadline: Instant) -> Result<(), Error> {
        let mut lock = Lock::of(&self.path, deadline)?;
        if lock.is_none() && !state.unwritten.is_empty() {
            Waiting::leave(&self.path, &state.unwritten)?;
            state.unwritten.clear();
            state.is_waiting = true;
            // Its holder may have let go meanwhile, and so not have seen them.
            lock = Lock::of(&self.path, Instant::now())?;
        }
        while let Some(held) = lock.take() {
            let has_written = self.rewrite(&held, state)?;
            drop(held);
            if has_written && !self.waiting().changes.is_empty() {
                lock = Lock::of(&self.path, Instant::now())?;
            }
        }
        Ok(())
    }

    /// Says whether there was anything to write.
    fn rewrite(&self, _: &Lock, state: &mut State<T>) -> Result<bool, Error> {
        let mut content = match self.blank.read(&self.path) {
            Err(error) if error.is_damage() && T::GIVES_WAY_IF_DAMAGED => {
                self.store.warn_of_reading(&error);
                set_aside(&real_path(&self.path), "damaged")?;
                self.blank.clone()
            }
            read => read?,
        };
        let waiting = Waiting::take(&self.path, |error| self.store.warn_of_reading(&error));
        for change in waiting.changes.iter().chain(&state.unwritten) {
            content.apply(change);
        }
        let has_changes = !waiting.changes.is_empty() || !state.unwritten.is_empty();
        if has_changes {
            content.write(&self.path)?;
        }
        state.unwritten.clear();
        state.is_waiting = false;
        waiting.clear()?;
        Ok(has_changes)
    }

    fn with_changes(&self, mut content: T, state: &State<T>) -> T {
        for change in self.waiting().changes.iter().chain(&state.unwritten) {
            content.apply(change);
        }
        content
    }

    fn waiting(&self) -> Waiting<T::Change> {
        Waiting::beside(&self.path, |error| self.store.warn_of_reading(&error))
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
