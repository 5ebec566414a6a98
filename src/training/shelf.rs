//! All of a learner's boxes, to be looked through.

use std::collections::BTreeMap;

use crate::game::{Mark, Position, Tally};
use crate::learn::{Learner, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub learner: Learner,
    pub seats: &'static [Mark],
    /// How often each box has been opened in this run. A memory doesn't hold that.
    pub uses: BTreeMap<Shape, u64>,
}

/// What a lesson has come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub shelf: Shelf,
    pub games: u64,
    /// The learner's first games, and its latest.
    pub early: Tally,
    pub recent: Tally,
    /// The class's own results, before any training and after some.
    pub class: [Tally; 2],
}

impl Shelf {
    /// The boxes of each of its turns, in the order of a game.
    pub fn turns(&self) -> Vec<Vec<Shape>> {
        let mut boxes = Vec::from_iter(self.seats.iter().flat_map(|&seat| Shape::choices(seat)));
        boxes.sort_unstable();
        let empty_cells = |shape: &Shape| shape.board().legal_moves().len();
        boxes
            .chunk_by(|one, other| empty_cells(one) == empty_cells(other))
            .map(<[Shape]>::to_vec)
            .collect()
    }

    pub fn is_used(&self, shape: Shape) -> bool {
        self.uses.contains_key(&shape) || self.learner.has_learned(shape)
    }
}
