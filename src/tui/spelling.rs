//! A cell's name, such as `c5`, typed on a board whose columns have letters.
//!
//! Some of those letters are keys too. Such a letter is held back for a moment, and is run only if
//! no digit follows. So nothing is done that would have to be undone.

use std::time::{Duration, Instant};

use crate::game::Variant;

/// Long enough for a child to find the digit.
pub const HOLD: Duration = Duration::from_millis(900);

#[derive(Clone, Debug, Default)]
pub enum Spelling {
    #[default]
    Idle,
    /// A key that may yet turn out to be a column.
    Held { letter: char, since: Instant },
    /// The start of a name.
    Begun(String),
}

impl Spelling {
    /// The name so far, if this digit goes on with one. It stays open while a longer name is possible.
    pub fn add_digit(&mut self, digit: char, variant: Variant) -> Option<String> {
        let name = match std::mem::take(self) {
            Self::Idle => return None,
            Self::Held { letter, .. } => format!("{letter}{digit}"),
            Self::Begun(start) => format!("{start}{digit}"),
        };
        if name[1..].parse::<u8>().is_ok_and(|row| u16::from(row) * 10 <= variant.rows().into()) {
            *self = Self::Begun(name.clone());
        }
        Some(name)
    }

    /// Ends the name, and gives any key that is now to be run.
    pub fn release(&mut self) -> Option<char> {
        if let Self::Held { letter, .. } = std::mem::take(self) { Some(letter) } else { None }
    }

    pub fn is_holding(&self) -> bool {
        matches!(self, Self::Held { .. })
    }

    pub fn is_due(&self, now: Instant) -> bool {
        matches!(self, Self::Held { since, .. } if now >= *since + HOLD)
    }
}

/// Whether the board shows this letter over a column.
pub fn is_column(letter: char, variant: Variant) -> bool {
    !variant.is_three_by_three() && ('a'..=variant.last_cell().letter()).contains(&letter)
}
