//! What players are called.

use fluent::FluentValue;

use super::{Argument, say};
use crate::engine::Level;
use crate::learn::LearnerKind;
use crate::record::{SeatId, Side, Title};

pub fn level(level: Level) -> String {
    match level {
        Level::Random => say!("level-random"),
        Level::Easy => say!("level-easy"),
        Level::Medium => say!("level-medium"),
        Level::Hard => say!("level-hard"),
        Level::Best(_) => say!("level-best"),
    }
}

/// With its time for a move, if that is not the usual one.
pub fn level_with_time(level: Level) -> String {
    match level {
        Level::Best(time) if level != Level::BEST => {
            say!("level-best-timed", time = format!("{time:?}"))
        }
        _ => self::level(level),
    }
}

pub fn learner(kind: LearnerKind) -> String {
    match kind {
        LearnerKind::Menace => say!("name-menace"),
        LearnerKind::Prover => say!("name-prover"),
    }
}

pub fn name(title: &Title) -> String {
    match title {
        Title::Given(name) => name.clone(),
        Title::Unnamed(SeatId::A) => say!("name-a"),
        Title::Unnamed(SeatId::B) => say!("name-b"),
        Title::Computer(own) => say!("name-computer", level = level(*own)),
        Title::Learner(kind) => learner(*kind),
        Title::Second(first) => say!("name-second", name = name(first)),
        Title::You => say!("name-you"),
    }
}

impl Argument for Title {
    fn value(&self) -> FluentValue<'static> {
        name(self).into()
    }
}

/// For a list of games. `best` with less than its usual time is not taken for the real one.
pub fn full_name(side: &Side) -> String {
    match side.name {
        Title::Computer(level) => {
            let level = level_with_time(level.at_most_usual());
            with_takeover(side, say!("name-computer", level))
        }
        _ => with_takeover(side, name(&side.name)),
    }
}

/// The same, with "hard" for "Computer (hard)".
pub fn short_name(side: &Side) -> String {
    match side.name {
        Title::Computer(level) => with_takeover(side, level_with_time(level.at_most_usual())),
        _ => full_name(side),
    }
}

fn with_takeover(side: &Side, name: String) -> String {
    if side.took_over { say!("name-took-over", name) } else { name }
}
