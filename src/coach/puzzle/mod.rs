//! Puzzles. The engine finds them in games of its own, and proves each one.

mod attempt;
mod finder;
mod remark;
mod step;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, Hint, Stage};
pub use finder::{Finder, Pattern};
pub use remark::Remark;
pub use step::{GAMES, Kind, Step};

use crate::engine::{quick_losses, quick_wins, solved};
use crate::game::{Board, Cells, Game, Position, Value};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub kind: Kind,
    /// The moves that reach it.
    pub game: Game,
    /// Every move that does what is asked. At least one legal move doesn't.
    pub answers: Cells,
}

impl Puzzle {
    /// The puzzle at the end of a game's moves, if that position is one of this kind.
    pub fn new(kind: Kind, game: &Game) -> Option<Self> {
        let board = game.position();
        if board.variant().is_misere() {
            return None;
        }
        let legal = board.legal_moves();
        let answers = if kind.is_attack() {
            quick_wins(board, kind.plies())
        } else {
            legal - quick_losses(board, kind.plies())
        };
        let is_puzzle = !answers.is_empty() && answers != legal && fits(kind, board);
        is_puzzle.then(|| Self { kind, game: game.clone(), answers })
    }

    pub fn step(&self) -> Step {
        Step { variant: self.game.variant(), kind: self.kind }
    }
}

/// Whether a position with answers of this kind has no simpler thing to do.
fn fits(kind: Kind, board: Board) -> bool {
    let wins_within = |plies| !quick_wins(board, plies).is_empty();
    let faces_a_win = || !quick_losses(board, 2).is_empty();
    // Only 3×3 is always solved.
    let value = solved(board).and_then(|analysis| analysis.value());
    match kind {
        Kind::Win => true,
        Kind::Block => value != Some(Value::Loss) && !wins_within(1),
        Kind::Fork => !wins_within(2) && !faces_a_win(),
        Kind::Defend => {
            value.is_none_or(|it| it == Value::Draw) && !wins_within(1) && !faces_a_win()
        }
        Kind::Plan => !wins_within(4),
    }
}
