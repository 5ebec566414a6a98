//! The path: five ideas, on each of four games.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::Variant;

/// The games of the path, from the smallest.
pub static GAMES: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    ["classic", "7x6k4", "gomoku", "ultimate"].iter().flat_map(|name| name.parse()).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Win at once
    Win,
    /// Stop a win at once
    Block,
    /// Win with the second move
    Fork,
    /// Stop a win that is up to three moves away
    Defend,
    /// Win with the third move
    Plan,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Win, Self::Block, Self::Fork, Self::Defend, Self::Plan];

    /// As `--kind` and files have it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::Defend => "defend",
            Self::Plan => "plan",
        }
    }

    pub fn is_attack(self) -> bool {
        matches!(self, Self::Win | Self::Fork | Self::Plan)
    }

    /// The plies within which the solver must win, or must not lose.
    pub(super) fn plies(self) -> u8 {
        match self {
            Self::Win => 1,
            Self::Block => 2,
            Self::Fork => 3,
            Self::Plan => 5,
            Self::Defend => 6,
        }
    }
}

/// One idea on one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub variant: Variant,
    pub kind: Kind,
}

impl Step {
    pub fn all_of(variant: Variant) -> [Self; 5] {
        Kind::ALL.map(|kind| Self { variant, kind })
    }

    pub fn path() -> impl Iterator<Item = Self> {
        GAMES.iter().flat_map(|&variant| Self::all_of(variant))
    }

    /// The steps that it is among: the path's or, for a game that is not on that, the game's own.
    pub fn way(self) -> Vec<Self> {
        if GAMES.contains(&self.variant) {
            Self::path().collect()
        } else {
            Self::all_of(self.variant).into()
        }
    }
}
