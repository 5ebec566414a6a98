//! What a series has if it is shared with another computer.

use serde::{Deserialize, Serialize};

use crate::game::Mark;
use crate::record::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub fn seat(self) -> SeatId {
        match self {
            Self::Host => SeatId::A,
            Self::Guest => SeatId::B,
        }
    }

    /// Games count from 1, and the host is X in the odd ones.
    pub fn mark_in(self, game: u32) -> Mark {
        if (self == Self::Host) == (game % 2 == 1) { Mark::X } else { Mark::O }
    }
}

/// It tells a shared series from any other, among the saved games too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sharing {
    /// The random number that both computers know it by.
    pub table: u32,
    /// This computer's.
    pub role: Role,
}

/// What it takes to meet a friend again. It is kept apart from the saved games, which others may read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    pub code: String,
    /// What `--address` gave.
    pub address: Option<String>,
    /// Whether the game was left in good order. If the program was killed, its last moves may be unsaved.
    pub was_left: bool,
}
