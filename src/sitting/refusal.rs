//! Why a sitting does not do what it is asked.

use crate::game::IllegalMove;
use crate::players::{Mismatch, Player};
use crate::record::Shortage;
use crate::words::sentence;

/// Each is a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", sentence(.0))]
    Illegal(#[from] IllegalMove),
    #[error("{}", sentence(.0))]
    Mismatch(#[from] Mismatch),
    #[error("{}", sentence(.0))]
    CannotOpen(#[from] CannotOpen),
    /// The game stays as it is, since the program is not to blame.
    #[error("{}", sentence(.0))]
    Shortage(#[from] Shortage),
    #[error("Wait for {0} to move.")]
    NotYourTurn(String),
    #[error("There is no move to undo.")]
    NoUndo,
    #[error("There is no move to redo.")]
    NoRedo,
    #[error("There is no undo against this program: it can't go back.")]
    UndoAgainstBot,
    #[error("There is no other saved game to continue.")]
    NoSavedGame,
    #[error("With a friend, that is off until the game ends.")]
    OffUntilTheEnd,
    #[error("Your saved games wait until you stop playing your friend.")]
    WithAFriend,
    #[error("Your move is still on its way.")]
    MoveIsOnItsWay,
    #[error("{0} has left the game.")]
    FriendHasLeft(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CannotOpen {
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error("the saved game is against the program {0}; to run it, name it again with -x or -o")]
    ProgramNotNamed(Player),
}
