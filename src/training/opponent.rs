use super::USUAL_LEVEL;
use crate::learn::LearnerKind;
use crate::players::Player;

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
