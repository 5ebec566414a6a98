//! What each step of a search does.

use super::{Knowledge, Search, sure_of};
use crate::game::{Cell, Mark, Position, Value};

/// Each value is X's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// At the root.
    Starts,
    IsOverAlready(Value),
    Finishes(Cell, Value),
    // With the move that has led here.
    GoesDown(Cell),
    MeetsAnEnding(Cell, Value),
    // On the way up, with the best move from here.
    Cuts {
        best: Cell,
        value: Value,
        moves: usize,
    },
    /// Every move is tried, but cuts below them have left the result inexact.
    HasSeenEnough,
    HasOneMove(Value),
    Picks(Cell, Value),
}

impl Search {
    /// With the side that is to move there.
    pub fn happening(&self, step: usize) -> (Mark, Happening) {
        let path = self.path_at(step);
        let board = self.board_at(&path);
        let ending = board.outcome().map(|outcome| Value::of(outcome, Mark::X));
        let happening = match (path.last(), ending) {
            (Some(&cell), Some(value)) => Happening::MeetsAnEnding(cell, value),
            (None, Some(value)) => Happening::IsOverAlready(value),
            (Some(&cell), None) => self.coming_up(&path, step).unwrap_or(Happening::GoesDown(cell)),
            (None, None) => self.coming_up(&path, step).unwrap_or(Happening::Starts),
        };
        (board.turn(), happening)
    }

    /// Unless the search is still on its way down there.
    fn coming_up(&self, path: &[Cell], step: usize) -> Option<Happening> {
        let Knowledge::Worth(worth) = self.knowledge(path, step) else { return None };
        let board = self.board_at(path);
        let value = sure_of(board.turn(), worth);
        let best = self.best_move(path)?;
        let is_cut =
            |cell| self.knowledge(&[path, &[cell]].concat(), self.last_step()) == Knowledge::Cut;
        let moves = board.legal_moves().filter(is_cut).len();
        Some(if path.is_empty() {
            Happening::Finishes(best, value)
        } else if moves > 0 {
            Happening::Cuts { best, value, moves }
        } else if worth.exact().is_none() {
            Happening::HasSeenEnough
        } else if board.legal_moves().len() == 1 {
            Happening::HasOneMove(value)
        } else {
            Happening::Picks(best, value)
        })
    }
}
