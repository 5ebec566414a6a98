use super::Value;

/// What is known of a value, or of a search's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds<T = Value> {
    pub at_least: T,
    pub at_most: T,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { at_least: Value::Loss, at_most: Value::Win };

    /// The same bounds, from the other side.
    pub fn reversed(self) -> Self {
        Self { at_least: self.at_most.reversed(), at_most: self.at_least.reversed() }
    }
}

impl<T: Copy + Ord> Bounds<T> {
    pub fn exactly(value: T) -> Self {
        Self { at_least: value, at_most: value }
    }

    /// The value, if the bounds leave only one.
    pub fn exact(self) -> Option<T> {
        if self.at_least == self.at_most { Some(self.at_least) } else { None }
    }

    /// What follows when both bounds hold.
    pub fn and(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.min(other.at_most),
        }
    }

    /// The bound that spares an alpha-beta search, because it puts the score outside the window.
    pub fn cutoff(self, alpha: T, beta: T) -> Option<T> {
        if self.at_least >= beta {
            Some(self.at_least)
        } else if self.at_most <= alpha {
            Some(self.at_most)
        } else {
            None
        }
    }

    /// The bounds once an alpha-beta search has given this score, which is exact only in its window.
    pub fn after_search(mut self, score: T, alpha: T, beta: T) -> Self {
        if score > alpha {
            self.at_least = score;
        }
        if score < beta {
            self.at_most = score;
        }
        self
    }
}
