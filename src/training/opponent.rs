use std::str::FromStr;

use super::USUAL_LEVEL;
use crate::learn::LearnerKind;
use crate::players::{ParsePlayerError, Player};

/// Whom a learner meets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Itself,
    Player(Player),
}

impl Opponent {
    pub fn usual(kind: LearnerKind) -> Self {
        match kind {
            LearnerKind::Menace => Self::Player(Player::Level(USUAL_LEVEL)),
            LearnerKind::Prover => Self::Itself,
        }
    }
}

impl FromStr for Opponent {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("self") {
            return Ok(Self::Itself);
        }
        text.parse().map(Self::Player)
    }
}
