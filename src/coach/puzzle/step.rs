//! The path: a few ideas on each game, and what comes after them.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::Variant;

/// The games that have a place in the Puzzles room, from the smallest.
pub static GAMES: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    ["classic", "7x6k4", "gomoku", "ultimate"].iter().flat_map(|name| name.parse()).collect()
});

/// A board with fewer cells has no room for a chain.
const CELLS_FOR_A_CHAIN: usize = 25;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Win,
    Block,
    Fork,
    Defend,
    Plan,
    Chain,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Win, Self::Block, Self::Fork, Self::Defend, Self::Plan, Self::Chain];

    /// Those that a game has.
    pub fn all_of(variant: Variant) -> impl Iterator<Item = Self> {
        let has_chains = variant.cells().len() >= CELLS_FOR_A_CHAIN && variant.line_length() > 3
            || variant.is_ultimate();
        Self::ALL.into_iter().filter(move |&kind| kind != Self::Chain || has_chains)
    }

    pub fn is_attack(self) -> bool {
        !matches!(self, Self::Block | Self::Defend)
    }

    /// The plies that the solver's win takes, or within which the solver must not lose.
    pub(super) fn plies(self) -> RangeInclusive<u8> {
        match self {
            Self::Win => 1..=1,
            Self::Block => 2..=2,
            Self::Fork => 3..=3,
            Self::Plan => 5..=5,
            Self::Defend => 6..=6,
            Self::Chain => 7..=19,
        }
    }

    pub fn most_plies(self) -> u8 {
        *self.plies().end()
    }
}

/// Where a step's puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    /// Any kind, near a rating.
    Mix,
    /// The solver's own games.
    Mine,
    #[serde(untagged)]
    Idea(Kind),
}

impl Topic {
    /// As `--kind` and files have it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Idea(Kind::Win) => "win",
            Self::Idea(Kind::Block) => "block",
            Self::Idea(Kind::Fork) => "fork",
            Self::Idea(Kind::Defend) => "defend",
            Self::Idea(Kind::Plan) => "plan",
            Self::Idea(Kind::Chain) => "chain",
            Self::Mix => "mix",
            Self::Mine => "mine",
        }
    }
}

/// One topic on one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub variant: Variant,
    #[serde(rename = "kind")]
    pub topic: Topic,
}

impl Step {
    /// The steps of a game that can be finished.
    pub fn path(variant: Variant) -> impl Iterator<Item = Self> {
        Kind::all_of(variant).map(move |kind| Self { variant, topic: Topic::Idea(kind) })
    }

    /// Its path, and the two that have no end.
    pub fn all_of(variant: Variant) -> Vec<Self> {
        let endless = [Topic::Mix, Topic::Mine].map(|topic| Self { variant, topic });
        Self::path(variant).chain(endless).collect()
    }

    pub fn idea(self) -> Option<Kind> {
        if let Topic::Idea(kind) = self.topic { Some(kind) } else { None }
    }
}
