//! Why a sitting does not do what it is asked.

use crate::game::IllegalMove;
use crate::players::{Mismatch, Player};
use crate::record::{Shortage, Title};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    CannotOpen(CannotOpen),
    /// The game stays as it is, since the program is not to blame.
    Shortage(Shortage),
    NotYourTurn(Title),
    NoUndo,
    NoRedo,
    UndoAgainstBot,
    NoSavedGame,
    OffUntilTheEnd,
    WithAFriend,
    MoveIsOnItsWay,
    FriendHasLeft(Title),
    /// So a resignation would not reach them.
    FriendIsAway(Title),
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::Illegal(why)
    }
}

impl From<CannotOpen> for Refusal {
    fn from(why: CannotOpen) -> Self {
        Self::CannotOpen(why)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotOpen {
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error("the saved game is against the program {0}; to run it, name it again with -x or -o")]
    ProgramNotNamed(Player),
}
