//! Who played one side of a game.

use std::time::Duration;

use super::{Fingerprint, SeatId, Title};
use crate::engine::Level;
use crate::learn::LearnerKind;
use crate::words::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlayedBy {
    #[default]
    Person,
    Level(Level),
    /// A learner, or an outside program.
    OtherProgram,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub name: Title,
    pub played_by: PlayedBy,
    /// Whether someone else had this side when the game began.
    pub took_over: bool,
    /// In a tournament, what an outside program took for each of its answers.
    pub times: Vec<Duration>,
    /// In a tournament.
    pub fingerprint: Option<Fingerprint>,
}

impl Side {
    pub fn new(name: Title, played_by: PlayedBy) -> Self {
        Self { name, played_by, ..Self::default() }
    }

    /// With its name as a file spells it.
    pub fn read(name: String, played_by: PlayedBy) -> Self {
        let possible = match played_by {
            PlayedBy::Person => [SeatId::A, SeatId::B].map(Title::Unnamed).into(),
            PlayedBy::Level(level) => vec![Title::Computer(level)],
            PlayedBy::OtherProgram => LearnerKind::ALL.map(Title::Learner).into(),
        };
        Self::new(Title::read(name, possible), played_by)
    }

    pub fn is_program(&self) -> bool {
        self.played_by != PlayedBy::Person
    }

    /// The name that a person gave, if they gave one.
    pub fn person(&self) -> Option<Name> {
        if let Title::Given(name) = &self.name { Name::new(name) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        if let PlayedBy::Level(level) = self.played_by { Some(level) } else { None }
    }

    /// As the statistics know it. `best` with less than its usual time is not taken for the real one.
    pub fn written_name(&self) -> String {
        match self.name {
            Title::Computer(level) => format!("Computer ({})", level.at_most_usual()),
            _ => self.name.to_string(),
        }
    }
}
