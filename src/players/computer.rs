use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Level, Notes};
use crate::game::{Board, Cell, Rng};
use crate::learn::{Aim, Learner};

/// One of our own players, ready to move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Computer {
    Level(Level),
    /// It plays from what it knows, and doesn't add to it.
    Learner(Arc<Learner>),
}

impl Computer {
    /// A move, unless it resigns.
    pub fn choose(
        &self,
        board: Board,
        notes: &mut Notes,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Cell> {
        match self {
            Self::Level(level) => level.choose(board, notes, rng, budget),
            Self::Learner(learner) => learner.choose(board, Aim::Winning, rng),
        }
    }
}
