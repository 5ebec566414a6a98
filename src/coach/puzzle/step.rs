//! The path: five ideas, on each of four games.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::{Mark, Variant};
use crate::words::NUMBERS;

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

    pub fn title(self) -> &'static str {
        let is_ultimate = self.variant.is_ultimate();
        match self.kind {
            Kind::Win => "Win in one",
            Kind::Block => "Block",
            Kind::Fork if is_ultimate => "Win in two",
            Kind::Fork => "Two threats",
            Kind::Defend if is_ultimate => "Avoid the trap",
            Kind::Defend => "Stop two threats",
            Kind::Plan => "Win in three",
        }
    }

    /// The one sentence that the step opens with, under a picture in which `mover` is to move.
    pub fn idea(self, mover: Mark) -> String {
        let other = mover.opponent();
        if self.variant.is_ultimate() {
            return match self.kind {
                Kind::Win => "Take the board that gives you three boards in a row.".into(),
                Kind::Block => {
                    format!("Don't send {other} to a board where {other} can win the game.")
                }
                Kind::Fork => format!("Send {other} where every move lets you win."),
                Kind::Defend => {
                    format!("Look where {other} could send you next, and keep out of the trap.")
                }
                Kind::Plan => {
                    format!("Leave {other} only bad moves, twice in a row, and then win.")
                }
            };
        }
        let length = usize::from(self.variant.line_length());
        let [three, four, five] = [2, 1, 0].map(|short| NUMBERS[length - short]);
        match self.kind {
            Kind::Win => format!("When you have {four} in a line, fill the gap to make {five}."),
            Kind::Block => format!("When {other} has {four} in a line, take the gap first."),
            Kind::Fork => format!("Make two ways to win at once, and {other} can block only one."),
            Kind::Defend if length > 3 => {
                format!("Stop an open {three}: {three} in a line, with room at both ends.")
            }
            Kind::Defend => {
                format!("Look where {other} could make two threats at once, and spoil it.")
            }
            Kind::Plan => format!("Make a threat that {other} must stop, and then two at once."),
        }
    }

    /// What a puzzle asks of the side to move.
    pub fn task(self, mover: Mark) -> String {
        let other = mover.opponent();
        match self.kind {
            Kind::Win => "Win with one move.".into(),
            Kind::Block => format!("Don't let {other} win next."),
            Kind::Fork if self.variant.is_ultimate() => "Win in two moves.".into(),
            Kind::Fork => "Make two threats at once, and win in two moves.".into(),
            Kind::Defend => format!("{other} is setting a trap. Find a safe move."),
            Kind::Plan => "Win in three moves.".into(),
        }
    }
}
