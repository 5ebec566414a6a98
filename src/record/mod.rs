//! A game as PGN-style text, and statistics as a fold over such records.

mod draft;
mod fingerprint;
mod forfeit;
mod read;
mod side;
mod stats;
mod syntax;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub use draft::Flaw;
pub use fingerprint::Fingerprint;
pub use forfeit::{Cause, Evidence, Forfeit, Shortage, Termination};
pub use read::{Reader, Skipped};
pub use side::{PlayedBy, Side};
pub use stats::{BAR_BLOCKS, MOST_RIVALRIES, Rivalry, Stats};
pub use title::{SeatId, Title};

use crate::game::{ByMark, Game, Mark, Outcome, Seed};

/// The version of the format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const NAME_TAGS: ByMark<&str> = ByMark::new("White", "Black");
const TYPE_TAGS: ByMark<&str> = ByMark::new("WhiteType", "BlackType");
const LEVEL_TAGS: ByMark<&str> = ByMark::new("WhiteLevel", "BlackLevel");
const TAKEOVER_TAGS: ByMark<&str> = ByMark::new("WhiteTookOver", "BlackTookOver");
const FINGERPRINT_TAGS: ByMark<&str> = ByMark::new("WhiteFingerprint", "BlackFingerprint");
const TIME_TAGS: ByMark<&str> = ByMark::new("WhiteMilliseconds", "BlackMilliseconds");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub event: String,
    pub date: String,
    pub round: String,
    pub sides: ByMark<Side>,
    /// In a game on two computers, the side that was played on this one.
    pub local: Option<Mark>,
    pub game: Game,
    /// `None` for a game that wasn't finished, or that both sides forfeited.
    pub result: Option<Outcome>,
    /// Why the loser lost, if it wasn't on the board.
    pub forfeit: Option<Forfeit>,
    /// A tournament's.
    pub seed: Option<Seed>,
    /// In a tournament's game with an outside program, the options that gave its limits.
    pub limits: Option<String>,
}

impl Record {
    /// Whether a person at this computer had that side.
    pub fn is_person_here(&self, mark: Mark) -> bool {
        self.local.is_none_or(|local| local == mark) && !self.sides[mark].is_program()
    }

    /// The month and the day, if its date is known.
    pub fn day(&self) -> Option<(u8, u8)> {
        let mut parts = self.date.split(['.', '-']).skip(1).map(str::parse::<u8>);
        let month = parts.next()?.ok().filter(|month| (1..=12).contains(month))?;
        let day = parts.next()?.ok().filter(|day| (1..=31).contains(day))?;
        Some((month, day))
    }

    /// The side to name first, which is any winner.
    pub fn foremost(&self) -> Mark {
        self.result.and_then(Outcome::winner).unwrap_or(Mark::X)
    }
}
