//! A cell's name, such as `c5`, typed on a board whose columns have letters.
//!
//! Some of those letters are keys too. Such a letter is held back for a moment, and is run only if
//! no digit follows. So nothing is done that would have to be undone.

use std::time::Duration;

use web_time::Instant;

use crate::game::Variant;

/// Long enough for a child to find the digit.
pub const HOLD: Duration = Duration::from_millis(900);

/// A digit that comes this soon after a held key has been run was meant for the board that has gone.
const AFTERMATH: Duration = Duration::from_millis(1500);
const LONGEST_NAME: usize = "o15".len();
/// These give a game up, and are beside `e`, so they wait too.
const RESTARTS: [char; 2] = ['r', 'w'];

#[derive(Clone, Debug, Default)]
pub enum Spelling {
    #[default]
    Idle,
    /// A key that may yet turn out to be a column.
    Held { letter: char, since: Instant },
    /// The start of a name.
    Begun(String),
    /// A held key has been run, and the digit of a slow typist may still come.
    Run { since: Instant },
}

impl Spelling {
    /// The name so far, if this digit goes on with one.
    pub fn add_digit(&mut self, digit: char, variant: Variant) -> Option<String> {
        let name = match std::mem::take(self) {
            Self::Idle | Self::Run { .. } => return None,
            Self::Held { letter, .. } => format!("{letter}{digit}"),
            Self::Begun(start) => format!("{start}{digit}"),
        };
        let row: u16 = name[1..].parse().unwrap_or(0);
        let may_go_on = row * 10 <= variant.rows().into() && name.len() < LONGEST_NAME;
        if may_go_on {
            *self = Self::Begun(name.clone());
        }
        Some(name)
    }

    /// Ends the name, and gives any key that is now to be run.
    pub fn release(&mut self) -> Option<char> {
        if let Self::Held { letter, .. } = std::mem::take(self) { Some(letter) } else { None }
    }

    pub fn has_just_run(&self, now: Instant) -> bool {
        matches!(self, Self::Run { since } if now < *since + AFTERMATH)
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

pub fn may_start_a_name(letter: char, variant: Variant) -> bool {
    is_column(letter, variant) || !variant.is_three_by_three() && RESTARTS.contains(&letter)
}
