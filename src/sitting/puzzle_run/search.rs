//! The slow work of finding a puzzle, as a message for the host.

use serde::{Deserialize, Serialize};

use crate::coach::puzzle::{Finder, OwnGames, Puzzle};
use crate::engine::Budget;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Search {
    /// For the picture that a step opens with.
    Example(Finder),
    Fresh(Finder),
    Own(OwnGames),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub(super) asked: Search,
    /// The search for the next one.
    pub(super) rest: Search,
    pub(super) puzzle: Option<Puzzle>,
}

impl Search {
    pub fn find(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        match self {
            Self::Example(finder) => finder.find_simple(budget),
            Self::Fresh(finder) => finder.find(budget),
            Self::Own(games) => games.find(budget),
        }
    }

    pub fn run(self, budget: &mut Budget) -> Found {
        let mut rest = self.clone();
        let puzzle = rest.find(budget);
        Found { asked: self, rest, puzzle }
    }
}
