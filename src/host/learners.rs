//! The learners in a sitting, and their memories.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::game::{Mark, Position};
use crate::host::store::{Keeper, Store, real_path};
use crate::learn::{BeadSettings, Change, Learner, LearnerKind};
use crate::players::{Memory, Player, Teaching};
use crate::sitting::Series;

/// By each memory's kind and file, however that was named.
type Keepers = HashMap<(LearnerKind, PathBuf), Arc<Keeper<Learner>>>;

/// Its clones share what is not written.
#[derive(Clone)]
pub struct Learners {
    store: Store,
    keepers: Arc<Mutex<Keepers>>,
}

impl Learners {
    pub fn new(store: Store) -> Self {
        Self { store, keepers: Arc::default() }
    }

    /// `settings` are for a memory that has no file yet.
    pub fn keeper(&self, memory: &Memory, settings: BeadSettings) -> Arc<Keeper<Learner>> {
        let identity = (memory.kind, real_path(&self.store.memory_path(memory)));
        let new = || Arc::new(self.store.keeper_of(memory, settings));
        Arc::clone(self.keepers().entry(identity).or_insert_with(new))
    }

    /// One whose memory can't be read is a warning, and plays as a fresh one.
    pub fn recall(&self, memory: &Memory) -> Learner {
        self.keeper(memory, BeadSettings::default()).load()
    }

    /// Teaches each memory a game that has ended on the board: once, even if it had both seats.
    pub(super) fn learn_from(&self, series: &Series) -> Vec<Change> {
        let Some(outcome) = series.game().position().outcome() else { return Vec::new() };
        let mut taking_part: Vec<(Arc<Keeper<Learner>>, Vec<Mark>)> = Vec::new();
        for mark in Mark::BOTH {
            let Player::Learner(memory) = series.seat(mark).player() else { continue };
            // It would be rewarded for beads that it never picked.
            if series.sides()[mark].took_over {
                continue;
            }
            let keeper = self.keeper(memory, BeadSettings::default());
            match taking_part.first_mut() {
                Some((other, seats)) if Arc::ptr_eq(other, &keeper) => seats.push(mark),
                _ => taking_part.push((keeper, vec![mark])),
            }
        }
        let mut changes = Vec::new();
        for (keeper, seats) in taking_part {
            changes.push(keeper.load().learn(series.game(), &seats, outcome));
            keeper.change(Teaching::of(series.game(), &seats));
        }
        changes
    }

    pub(super) fn catch_up(&self, deadline: Instant) {
        // Another copy may have left changes for the user's own memories.
        for kind in LearnerKind::ALL {
            self.keeper(&Memory { kind, file: None }, BeadSettings::default());
        }
        let keepers = Vec::from_iter(self.keepers().values().cloned());
        for keeper in keepers {
            keeper.catch_up(deadline);
        }
    }

    fn keepers(&self) -> MutexGuard<'_, Keepers> {
        self.keepers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
