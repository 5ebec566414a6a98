//! Who played one side of a game.

use std::time::Duration;

use super::Fingerprint;
use crate::engine::Level;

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
    pub name: String,
    pub played_by: PlayedBy,
    /// Whether someone else had this side when the game began.
    pub took_over: bool,
    /// In a tournament, what an outside program took for each of its answers.
    pub times: Vec<Duration>,
    /// In a tournament.
    pub fingerprint: Option<Fingerprint>,
}

impl Side {
    pub fn new(name: String, played_by: PlayedBy) -> Self {
        Self { name, played_by, ..Self::default() }
    }

    pub fn is_program(&self) -> bool {
        self.played_by != PlayedBy::Person
    }

    pub fn level(&self) -> Option<Level> {
        if let PlayedBy::Level(level) = self.played_by { Some(level) } else { None }
    }

    /// For a list of games. `best` with less than its usual time is not taken for the real one.
    pub fn full_name(&self) -> String {
        match self.level_by_its_own_name() {
            Some(level) => self.with_takeover(format!("Computer ({})", level.at_most_usual())),
            None => self.with_takeover(self.name.clone()),
        }
    }

    /// The same, with `hard` for "Computer (hard)".
    pub fn short_name(&self) -> String {
        match self.level_by_its_own_name() {
            Some(level) => self.with_takeover(level.at_most_usual().to_string()),
            None => self.with_takeover(self.name.clone()),
        }
    }

    pub(super) fn level_by_its_own_name(&self) -> Option<Level> {
        self.level().filter(|level| self.name == level.title())
    }

    fn with_takeover(&self, name: String) -> String {
        if self.took_over { name + " (took over)" } else { name }
    }
}
