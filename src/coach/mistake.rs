use std::fmt;

use crate::engine::{self, Analysis, Budget};
use crate::game::{Board, Cell, Cells, Game, Mark, Outcome, Position, Value, Variant};
use crate::words::describe;

/// A move that is proved to have thrown away a win or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 0.
    pub ply: usize,
    pub played: Cell,
    pub better: Cells,
    pub had: Value,
    pub left: Value,
    variant: Variant,
}

impl Mistake {
    fn find(ply: usize, board: Board, played: Cell, analysis: &Analysis) -> Option<Self> {
        let had = analysis.value()?;
        let left = analysis.value_of(played)?;
        if left >= had {
            return None;
        }
        let better = board.legal_moves().filter(|cell| analysis.value_of(cell) == Some(had));
        Some(Self { ply, played, better, had, left, variant: board.variant() })
    }

    pub fn mover(&self) -> Mark {
        Mark::after(self.ply)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let threw = if self.left == Value::Loss { "lost it" } else { "missed a win" };
        let kept = if self.had == Value::Win { "would have won" } else { "kept the draw" };
        let only =
            if self.better.len() == 1 && self.variant.is_three_by_three() { "only " } else { "" };
        let better: Vec<_> =
            self.better.iter().take(2).map(|cell| describe(cell, self.variant)).collect();
        write!(
            f,
            "{} {threw} at move {}: {only}{} {kept}.",
            self.mover(),
            self.ply + 1,
            better.join(" or ")
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// In order.
    pub mistakes: Vec<Mistake>,
    /// Whether every move is proved to be a mistake or none.
    pub is_complete: bool,
}

impl Review {
    /// Works back from the last move for as long as values can be proved.
    pub fn new(game: &Game, budget: &mut Budget) -> Self {
        let mut review = Self { mistakes: Vec::new(), is_complete: true };
        let steps: Vec<_> = game.steps().collect();
        for (ply, &(board, played)) in steps.iter().enumerate().rev() {
            let analysis = if let Some(solved) = engine::solved(board) {
                solved
            } else if budget.is_spent() {
                &Analysis::unknown(board.legal_moves())
            } else {
                &engine::analyze(board, budget)
            };
            if analysis.value().is_none() {
                review.is_complete = false;
                break;
            }
            review.is_complete &= analysis.proof(played).is_some();
            review.mistakes.extend(Mistake::find(ply, board, played, analysis));
        }
        review.mistakes.reverse();
        review
    }

    pub fn at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }

    /// The move that threw the game away: the loser's last losing move, or in a draw the last missed win.
    pub fn turning_point(&self, outcome: Outcome) -> Option<&Mistake> {
        self.mistakes.iter().rfind(|mistake| mistake.left == Value::of(outcome, mistake.mover()))
    }
}
