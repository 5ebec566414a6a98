//! A player's place in a series.

use crate::players::Player;
use crate::record::{SeatId, Title};
use crate::words::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) id: SeatId,
    pub(super) player: Player,
    pub(super) name: Title,
    pub(super) wins: u32,
}

impl Seat {
    pub(super) fn new(id: SeatId, player: Player) -> Self {
        let name = player.title().unwrap_or(Title::Unnamed(id));
        Self { id, player, name, wins: 0 }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn name(&self) -> &Title {
        &self.name
    }

    pub fn wins(&self) -> u32 {
        self.wins
    }
}

/// A person. All who have given no name count as one.
pub type Who = Option<Name>;
