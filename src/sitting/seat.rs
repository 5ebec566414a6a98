//! A player's place in a series.

use crate::game::Mark;
use crate::players::Player;
use crate::words::Name;

/// Which of the two a seat is. It stays with the player when sides swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SeatId {
    A,
    B,
}

impl SeatId {
    /// The seat that has this mark in a first game.
    pub(super) fn starting_as(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::A,
            Mark::O => Self::B,
        }
    }

    /// For a person who has given none.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::A => "Player A",
            Self::B => "Player B",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) id: SeatId,
    pub(super) player: Player,
    pub(super) name: String,
    pub(super) wins: u32,
}

impl Seat {
    pub(super) fn new(id: SeatId, player: Player) -> Self {
        let name = player.name().unwrap_or_else(|| id.name().to_owned());
        Self { id, player, name, wins: 0 }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn wins(&self) -> u32 {
        self.wins
    }
}

/// A person. All who have given no name count as one.
pub type Who = Option<Name>;
