use std::fmt;

use crate::engine::Level;
use crate::players::{BEST_TIME, Computer};

/// Whom the learner meets in the lab.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Class,
    Itself,
    Computer(Computer),
}

impl Opponent {
    pub fn usual() -> [Self; 7] {
        let [random, easy, medium, hard] =
            Level::ALL.map(|level| Self::Computer(Computer::Level(level)));
        [
            Self::Itself,
            medium,
            Self::Class,
            Self::Computer(Computer::Best(BEST_TIME)),
            hard,
            easy,
            random,
        ]
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Class => "the class",
            Self::Itself => "itself",
            Self::Computer(Computer::Level(level)) => level.name(),
            Self::Computer(Computer::Best(_)) => "best",
            Self::Computer(Computer::Learner(learner)) => learner.kind().name(),
        })
    }
}
