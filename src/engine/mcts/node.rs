//! One move in the search tree.
//!
//! A result runs from -1, a loss, to 1, a win. The only function beyond arithmetic is the square
//! root, which every machine rounds alike. The numbers below come from matches between settings.

use std::ops::Range;

use super::Guess;
use crate::engine::expected::squeezed;
use crate::game::Value;

/// The doubt of a move that has only been guessed at.
const FIRST_DOUBT: f32 = 0.66;
/// A move that gives more replies than a small board has seldom turns out well, so only this share
/// of its doubt counts.
const WIDE_CHOICE: f32 = 0.7;
const NARROW_CHOICE: u8 = 9;
/// A mean is of about this many of the latest results at most, or a float would stop moving.
const MOST_RESULTS: f32 = 1e6;
/// How much the final choice distrusts moves that it knows little of.
const CAUTION: f32 = 0.75;

/// What some simulations have found.
#[derive(Clone, Copy)]
pub struct Results {
    pub mean: f32,
    pub count: f32,
}

/// A move, seen by the side that makes it.
#[derive(Clone, Copy)]
pub struct TreeNode<M> {
    pub step: M,
    pub proved: Option<Value>,
    pub reply_count: u8,
    pub first_reply: u32,
    pub mean: f32,
    /// A float stops counting where an integer would overflow.
    pub visits: f32,
    /// About one over the square root of the visits, kept because it is slow to work out.
    doubt: f32,
}

impl<M: Copy> TreeNode<M> {
    #[inline(always)]
    pub fn new(step: M, guess: Guess) -> Self {
        let (proved, mean) = match guess {
            Guess::Proved(value) => (Some(value), result(value)),
            Guess::Lead(lead) => (None, squeezed(lead)),
        };
        Self { step, proved, mean, visits: 1.0, doubt: FIRST_DOUBT, first_reply: 0, reply_count: 0 }
    }

    /// No replies start at 0, so an empty range there means that it never had any.
    pub fn prune(&mut self) {
        self.reply_count = 0;
        self.first_reply = self.first_reply.min(1);
    }

    /// Whether it has had replies, and lost them.
    pub fn is_pruned(&self) -> bool {
        self.reply_count == 0 && self.first_reply != 0
    }

    /// With its mean as a first guess.
    pub fn unvisited(self) -> Self {
        Self { visits: 1.0, first_reply: 0, ..self }
    }

    /// What this move's results must be joined by, to match those of a longer search of it.
    pub fn shortfall(&self, longer: &Self) -> Results {
        let count = longer.visits - self.visits;
        if count < 1.0 {
            return Results { mean: self.mean, count: 1.0 };
        }
        let mean = longer.mean + (longer.mean - self.mean) * self.visits / count;
        Results { mean: mean.clamp(-1.0, 1.0), count }
    }

    pub fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.reply_count)
    }

    /// Counts so many more simulations, which have found this on average.
    #[inline(always)]
    pub fn visit(&mut self, Results { mean: found, count }: Results) {
        self.visits += count;
        let share = if self.reply_count > NARROW_CHOICE { WIDE_CHOICE } else { 1.0 };
        self.doubt = share / self.visits.sqrt();
        self.mean = match self.proved {
            Some(value) => result(value),
            None => self.mean + (found - self.mean) * count / self.visits.min(MOST_RESULTS),
        };
    }

    /// The mean, moved by this many times its uncertainty.
    pub fn bound(&self, spread: f32) -> f32 {
        self.mean + spread * self.doubt
    }

    /// Any hope is better than a proved loss.
    pub fn merit(&self) -> f32 {
        self.proved.map_or(self.bound(-CAUTION).max((-1.0_f32).next_up()), result)
    }

    /// Among moves of equal merit: the win that was easiest to prove, or the loss that was hardest.
    pub fn stamina(&self) -> f32 {
        if self.proved == Some(Value::Win) { -self.visits } else { self.visits }
    }
}

pub fn result(value: Value) -> f32 {
    match value {
        Value::Loss => -1.0,
        Value::Draw => 0.0,
        Value::Win => 1.0,
    }
}
