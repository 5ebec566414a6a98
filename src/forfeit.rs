//! The ways that a game ends off the board.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Termination {
    #[default]
    Normal,
    Resignation,
    Timeout,
    Crash,
    IllegalMove,
}

impl Termination {
    pub const ALL: [Self; 5] =
        [Self::Normal, Self::Resignation, Self::Timeout, Self::Crash, Self::IllegalMove];

    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::IllegalMove => "illegal move",
        }
    }
}

/// The side to move has made no move, and loses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Forfeit {
    pub termination: Termination,
    /// A clause, such as "it gave up".
    pub reason: String,
}

impl Forfeit {
    pub fn resignation() -> Self {
        Self { termination: Termination::Resignation, reason: "it gave up".into() }
    }
}
