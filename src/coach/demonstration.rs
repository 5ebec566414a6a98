//! The moves that "Show me" plays.

use serde::{Deserialize, Serialize};

use super::puzzle::{Kind, winning_line};
use crate::engine::{self, Analysis, Budget};
use crate::game::{Cell, Game, Position, Value};

/// Without a win to show, more moves than these would only be guesses.
const GUESSES: usize = 6;
const EFFORT_FOR_A_GUESS: u64 = 10_000;
/// About as many nodes as a proof in a tip or a review has taken.
const EFFORT_OF_A_PROOF: u64 = 100_000;

/// A move whose line is wanted, with what is known of its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demonstration {
    pub game: Game,
    pub first: Cell,
    pub analysis: Analysis,
}

impl Demonstration {
    /// A proved win runs to its end. It may take a few searches.
    pub fn line(&self) -> Vec<Cell> {
        let board = self.game.position();
        // A puzzle's line has the defence that is easiest to follow.
        if self.analysis.value() == Some(Value::Win)
            && !board.variant().is_misere()
            && let budget = &mut Budget::unlimited().with_effort(EFFORT_OF_A_PROOF)
            && let Some(line) = winning_line(board, self.first, self.most_plies(), budget)
        {
            return line;
        }
        let mut line = engine::expected_line(board, &self.analysis, self.first, EFFORT_OF_A_PROOF);
        if self.is_decisive() || board.variant().is_three_by_three() {
            return line;
        }
        line.truncate(GUESSES);
        while line.len() < GUESSES
            && let Ok(end) = line.iter().try_fold(board, |board, &cell| board.play(cell))
            && let budget = &mut Budget::unlimited().with_effort(EFFORT_FOR_A_GUESS)
            && let Some(next) = engine::analyze(end, budget).best.iter().next()
        {
            line.push(next);
        }
        line
    }

    fn most_plies(&self) -> u8 {
        self.analysis
            .proof(self.first)
            .and_then(|proof| proof.plies)
            .unwrap_or(Kind::Chain.most_plies())
    }

    fn is_decisive(&self) -> bool {
        matches!(self.analysis.value(), Some(Value::Win | Value::Loss))
    }
}
