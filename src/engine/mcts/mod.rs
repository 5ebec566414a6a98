//! Monte Carlo tree search, for Ultimate and for misère on large grids.

mod misere;
mod nine;
mod prospects;
#[cfg(test)]
mod tests;
mod tree;
mod ultimate;

use super::glance::winning_moves;
use super::{Analysis, Budget, Proof, Rng, Value};
use crate::game::{Board, Cell, Cells, Position};
use misere::FastMisere;
use tree::Tree;
pub use ultimate::{FastUltimate, UltimateMove};

/// A game, in the form that the tree needs.
pub trait State: Copy {
    type Move: Copy + Into<Cell>;

    /// How many moves a playout makes before `lead` judges it.
    const PLAYOUT_PLIES: u32;

    /// The legal moves, less any that may be left out because they lose on the spot.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays one of `moves`, and gives its value if that is certain. If not, `moves` is not empty.
    fn play(&mut self, step: Self::Move) -> Option<Value>;

    /// One of `moves`, for a playout.
    fn plausible_move(&self, rng: &mut Rng) -> Option<Self::Move>;

    /// A guess at how far the side to move is ahead: 0 is level, and 1 wins most games.
    fn lead(&self) -> f32;
}

/// Chooses one of `candidates`, which is not empty, and proves what it can of them on the way.
/// A grid is searched as misère.
pub fn analyze(board: Board, candidates: Cells, rng: &mut Rng, budget: &mut Budget) -> Analysis {
    let lease = budget.lease();
    let found = match board {
        Board::Grid(grid) => {
            Tree::new(FastMisere::new(&grid), candidates, lease).search(rng, budget)
        }
        Board::Ultimate(position) => {
            Tree::new(FastUltimate::new(&position), candidates, lease).search(rng, budget)
        }
    };
    let proof = |cell| {
        if !candidates.contains(cell) {
            return None;
        }
        let after = board.play(cell).ok()?;
        if let Some(outcome) = after.outcome() {
            return Some(Proof { value: Value::of(outcome, board.turn()), plies: Some(1) });
        }
        let value = found.value_of(cell)?;
        let loses_at_once = value == Value::Loss && !winning_moves(after).is_empty();
        Some(Proof { value, plies: if loses_at_once { Some(2) } else { None } })
    };
    let moves = board.legal_moves().iter().map(|cell| (cell, proof(cell)));
    let choice = found.best.iter().next().or_else(|| rng.pick(candidates));
    Analysis::new(moves.collect(), choice).with_estimates(found.estimates)
}
