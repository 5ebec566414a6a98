//! Wins, draws and losses.

use std::fmt;

use crate::game::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Tally {
    pub fn add(&mut self, value: Value) {
        let count = match value {
            Value::Win => &mut self.wins,
            Value::Draw => &mut self.draws,
            Value::Loss => &mut self.losses,
        };
        *count = count.saturating_add(1);
    }

    pub fn of(self, value: Value) -> u64 {
        match value {
            Value::Win => self.wins,
            Value::Draw => self.draws,
            Value::Loss => self.losses,
        }
    }

    pub fn games(self) -> u64 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// A win is 1 point, and a draw a half.
    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// Combines two tallies, count by count.
    pub fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            wins: combine(self.wins, other.wins),
            draws: combine(self.draws, other.draws),
            losses: combine(self.losses, other.losses),
        }
    }
}

impl FromIterator<Value> for Tally {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        let mut tally = Self::default();
        for value in values {
            tally.add(value);
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.wins, self.draws, self.losses)
    }
}
