use crate::engine::Level;
use crate::learn::LearnerKind;
use crate::players::Player;

/// Whom a learner meets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Itself,
    Player(Player),
}

impl Opponent {
    /// MENACE meets this level. The prover needs games from both sides.
    pub fn usual(kind: LearnerKind, level: Level) -> Self {
        match kind {
            LearnerKind::Menace => Self::Player(Player::Level(level)),
            LearnerKind::Prover => Self::Itself,
        }
    }
}
