//! A game as PGN-style text, and statistics as a fold over such records.

mod forfeit;
mod read;
mod stats;
#[cfg(test)]
mod tests;

use std::fmt;

pub use forfeit::{Evidence, Forfeit, Termination};
pub use read::Reader;
pub use stats::{BAR_KEY, Rivalry, Stats};

use crate::game::{ByMark, Game, Mark, Outcome, Seed};

/// The version of the format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const RESULTS: [(&str, Option<Outcome>); 4] = [
    ("1-0", Some(Outcome::Win(Mark::X))),
    ("0-1", Some(Outcome::Win(Mark::O))),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("*", None),
];

const COLOURS: ByMark<&str> = ByMark::new("White", "Black");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    pub is_program: bool,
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

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result =
            RESULTS.iter().find(|(_, result)| *result == self.result).map_or("*", |it| it.0);
        let mut tag = |name: &str, value: &str| {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
        };
        tag("Event", &self.event)?;
        tag("Date", &self.date)?;
        tag("Round", &self.round)?;
        for mark in Mark::BOTH {
            tag(COLOURS[mark], &self.sides[mark].name)?;
        }
        tag("Result", result)?;
        tag("Format", &FORMAT.to_string())?;
        tag("Variant", &self.game.variant().to_string())?;
        tag(
            "Termination",
            self.forfeit.as_ref().map_or("normal", |forfeit| forfeit.termination.name()),
        )?;
        if let Some(forfeit) = &self.forfeit {
            tag("TerminationDetails", &forfeit.reason)?;
            if let Some(cause) = &forfeit.cause {
                tag("LikelyCause", cause)?;
            }
        }
        if let Some(seed) = self.seed {
            tag("Seed", &seed.0.to_string())?;
        }
        for mark in Mark::BOTH.into_iter().filter(|&mark| self.sides[mark].is_program) {
            tag(&format!("{}Type", COLOURS[mark]), "program")?;
        }
        writeln!(f)?;
        for (number, pair) in (1..).zip(self.game.moves().chunks(2)) {
            write!(f, "{number}.")?;
            pair.iter().try_for_each(|cell| write!(f, " {cell}"))?;
            f.write_str(if number % 6 == 0 { "\n" } else { " " })?;
        }
        writeln!(f, "{result}")
    }
}
