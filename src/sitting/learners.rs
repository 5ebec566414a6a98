//! The learners in a sitting. One that can't be saved still learns until the program ends.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Series;
use crate::game::{Mark, Position};
use crate::learn::{BeadSettings, Change, Learner, LearnerKind};
use crate::players::Player;
use crate::store::{Memory, Store, real_path};

/// A memory, however its file was named.
type Identity = (LearnerKind, PathBuf);

/// Its clones share what is unsaved.
#[derive(Clone)]
pub struct Learners {
    store: Store,
    unsaved: Arc<Mutex<HashMap<Identity, Learner>>>,
}

impl Learners {
    pub fn new(store: Store) -> Self {
        Self { store, unsaved: Arc::default() }
    }

    /// One whose memory can't be read plays as a fresh one; saving is what reports that.
    pub(super) fn recall(&self, memory: &Memory) -> Learner {
        if let Some(learner) = self.unsaved().get(&self.identity(memory)) {
            return learner.clone();
        }
        let settings = BeadSettings::default();
        self.store.recall(memory, settings).unwrap_or_else(|_| Learner::new(memory.kind, settings))
    }

    /// Teaches each memory a game that has ended on the board: once, even if it had both seats.
    pub(super) fn learn_from(&self, series: &Series) -> Vec<Change> {
        let Some(outcome) = series.game.position().outcome() else { return Vec::new() };
        let mut taking_part: Vec<(&Memory, Vec<Mark>)> = Vec::new();
        for mark in Mark::BOTH {
            let Player::Learner(memory) = &series.seats[mark].player else { continue };
            match taking_part.first_mut() {
                Some((other, seats)) if self.identity(other) == self.identity(memory) => {
                    seats.push(mark);
                }
                _ => taking_part.push((memory, vec![mark])),
            }
        }
        let mut changes = Vec::new();
        for (memory, seats) in taking_part {
            let change = self.teach(memory, |learner| learner.learn(&series.game, &seats, outcome));
            changes.push(change);
        }
        changes
    }

    fn teach(&self, memory: &Memory, learn: impl Fn(&mut Learner) -> Change) -> Change {
        if self.store.writes {
            match self.store.teach(memory, BeadSettings::default(), &learn) {
                Ok(change) => {
                    self.unsaved().remove(&self.identity(memory));
                    return change;
                }
                Err(error) => self.store.warn(&error),
            }
        }
        let mut learner = self.recall(memory);
        let change = learn(&mut learner);
        self.unsaved().insert(self.identity(memory), learner);
        change
    }

    fn identity(&self, memory: &Memory) -> Identity {
        (memory.kind, real_path(&self.store.memory_path(memory)))
    }

    fn unsaved(&self) -> MutexGuard<'_, HashMap<Identity, Learner>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
