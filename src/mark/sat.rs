use crate::game::{Mark, Value};
use crate::record::Forfeit;
use crate::tournament::{Plan, Played};

/// A game, from the student's side.
pub struct Sat<'a> {
    pub plan: &'a Plan,
    pub opponent: usize,
    pub seat: Mark,
    pub played: Played,
}

impl Sat<'_> {
    /// The student's own.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        if self.played.value(self.seat) == Value::Loss {
            self.played.forfeit.as_ref()
        } else {
            None
        }
    }
}
