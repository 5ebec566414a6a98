//! What a side is called.

use std::fmt;

use crate::engine::Level;
use crate::game::Mark;
use crate::learn::LearnerKind;

/// Which of the two a seat is. It stays with the player when sides swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum SeatId {
    A,
    B,
}

impl SeatId {
    /// The seat that has this mark in a first game.
    pub fn starting_as(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::A,
            Mark::O => Self::B,
        }
    }
}

/// A name that someone gave, or else what the game calls a player, in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Given(String),
    Unnamed(SeatId),
    Computer(Level),
    Learner(LearnerKind),
    /// The other side is called the same.
    Second(Box<Self>),
    /// Whoever practises in a program's place.
    You,
}

impl Title {
    pub fn second(self) -> Self {
        match self {
            Self::Given(name) => Self::Given(name + " 2"),
            _ => Self::Second(Box::new(self)),
        }
    }

    /// From a file, where it is one of the titles that this player can have, or else a given name.
    pub fn read(written: String, possible: impl IntoIterator<Item = Self>) -> Self {
        let mut all = possible.into_iter().flat_map(|title| [title.clone(), title.second()]);
        all.find(|title| title.to_string() == written).unwrap_or(Self::Given(written))
    }
}

impl Default for Title {
    fn default() -> Self {
        Self::Given(String::new())
    }
}

/// As files and JSON spell it. These words are part of their formats, and no screen shows them.
impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => f.write_str(name),
            Self::Unnamed(SeatId::A) => f.write_str("Player A"),
            Self::Unnamed(SeatId::B) => f.write_str("Player B"),
            Self::Computer(level) => write!(f, "Computer ({})", level.name()),
            Self::Learner(kind) => f.write_str(kind.name()),
            Self::Second(first) => write!(f, "{first} 2"),
            Self::You => f.write_str("You"),
        }
    }
}
