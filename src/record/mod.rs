//! A game as PGN-style text, and statistics as a fold over such records.

mod draft;
mod forfeit;
mod read;
mod stats;
mod summary;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

pub use forfeit::{Cause, Evidence, Forfeit, Shortage, Termination};
pub use read::Reader;
pub use stats::{BAR_KEY, Rivalry, Stats};

use std::time::Duration;

use crate::game::{ByMark, Game, Outcome, Seed};

/// The version of the format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const NAME_TAGS: ByMark<&str> = ByMark::new("White", "Black");
const TYPE_TAGS: ByMark<&str> = ByMark::new("WhiteType", "BlackType");
const TIME_TAGS: ByMark<&str> = ByMark::new("WhiteMilliseconds", "BlackMilliseconds");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub is_program: bool,
    /// In a tournament, what an outside program took for each of its answers.
    pub times: Vec<Duration>,
}

impl Side {
    pub fn new(name: String, is_program: bool) -> Self {
        Self { name, is_program, times: Vec::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub event: String,
    pub date: String,
    pub round: String,
    pub sides: ByMark<Side>,
    pub game: Game,
    /// `None` for a game that wasn't finished, or that both sides forfeited.
    pub result: Option<Outcome>,
    /// Why the loser lost, if it wasn't on the board.
    pub forfeit: Option<Forfeit>,
    /// A tournament's.
    pub seed: Option<Seed>,
}
