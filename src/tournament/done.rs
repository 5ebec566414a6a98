//! Which games have been played.

use std::collections::BTreeSet;

use super::plan::GameNumber;

/// Games end nearly in order, so this stays small however many there are.
#[derive(Clone, Debug, Default)]
pub struct Done {
    first_missing: u64,
    later: BTreeSet<u64>,
}

impl Done {
    pub fn insert(&mut self, game: GameNumber) {
        if game.0 == self.first_missing {
            self.first_missing += 1;
            while self.later.remove(&self.first_missing) {
                self.first_missing += 1;
            }
        } else if game.0 > self.first_missing {
            self.later.insert(game.0);
        }
    }

    pub fn contains(&self, game: GameNumber) -> bool {
        game.0 < self.first_missing || self.later.contains(&game.0)
    }

    pub fn count(&self) -> u64 {
        self.first_missing + self.later.len() as u64
    }

    pub fn first_missing(&self) -> u64 {
        self.first_missing
    }
}
