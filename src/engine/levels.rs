//! The computer's levels. They err as people do, by overlooking things, since on 3×3 searching
//! less deeply only gives draws.

use super::choice::search;
use super::{Budget, Goal, Rng, completing_cells, solved};
use crate::game::{Board, Cell, Position};

/// How often `easy` notices a threat, in percent.
const EASY_NOTICES: u32 = 50;
/// How often `easy`, as a beginner does, goes for the centre without a reason, in percent.
const EASY_CENTRES: u32 = 20;
/// How often `hard` looks no further than `medium` does, in percent.
const HARD_LAPSES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Random,
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// A move, unless the game is over.
    pub fn choose(self, board: Board, rng: &mut Rng, budget: &mut Budget) -> Option<Cell> {
        match self {
            Self::Random => rng.pick(board.legal_moves()),
            Self::Easy => {
                let centre =
                    Some(board.variant().centre()).filter(|&centre| board.play(centre).is_ok());
                let habit = centre.filter(|_| rng.percent(EASY_CENTRES));
                urgent(board, rng.percent(EASY_NOTICES), rng)
                    .or(habit)
                    .or_else(|| rng.pick(board.legal_moves()))
            }
            Self::Hard if !rng.percent(HARD_LAPSES) => best_move(board, rng, budget),
            Self::Medium | Self::Hard => {
                urgent(board, true, rng).or_else(|| rng.pick(board.legal_moves()))
            }
        }
    }
}

/// One of the best moves that the budget can find, unless the game is over.
pub fn best_move(board: Board, rng: &mut Rng, budget: &mut Budget) -> Option<Cell> {
    let best = solved(board)
        .map_or_else(|| search(board, Goal::OneMove, rng, budget).best, |analysis| analysis.best);
    rng.pick(best)
}

/// A win, or else a block.
fn urgent(board: Board, notices_threats: bool, rng: &mut Rng) -> Option<Cell> {
    let Board::Grid(grid) = board else { return None };
    let block = |rng: &mut Rng| rng.pick(completing_cells(&grid, grid.turn().opponent()));
    rng.pick(completing_cells(&grid, grid.turn()))
        .or_else(|| notices_threats.then(|| block(rng))?)
}
