use std::borrow::Cow;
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
    fn find(ply: usize, (board, played): (Board, Cell), analysis: &Analysis) -> Option<Self> {
        let value = |cell| analysis.proof(cell).map(|proof| proof.value);
        let (had, left) = (analysis.value()?, value(played)?);
        let better = || board.legal_moves().filter(|cell| value(cell) == Some(had));
        (left < had).then(|| Self {
            ply,
            played,
            better: better(),
            had,
            left,
            variant: board.variant(),
        })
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
        for (ply, step) in Vec::from_iter(game.steps()).into_iter().enumerate().rev() {
            let searched =
                || (!budget.is_spent()).then(|| Cow::Owned(engine::analyze(step.0, budget)));
            let analysis = engine::solved(step.0).map(Cow::Borrowed).or_else(searched);
            let Some(analysis) = analysis.filter(|analysis| analysis.value().is_some()) else {
                review.is_complete = false;
                break;
            };
            review.is_complete &= analysis.proof(step.1).is_some();
            review.mistakes.extend(Mistake::find(ply, step, &analysis));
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
