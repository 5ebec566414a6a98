//! What a front end may ask of a sitting, and what comes back.

use super::opening::CannotOpen;
use super::{Job, Question, Resumable, SavedGame, Setup};
use crate::game::{Cell, IllegalMove, Mark};
use crate::players::{Answer, Mismatch};
use crate::record::Shortage;
use crate::words::{Name, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A person's move.
    Play(Cell),
    /// It is dropped if the sitting no longer asks that question.
    Answer(Box<Question>, Answer),
    /// Takes back a new game's start, or a person's move with any reply.
    Undo,
    Redo,
    /// Notes that a tip or the analysis has been shown.
    TakeHelp,
    /// Starts a game in the same seats or, after a match's game, its next game or a new match.
    Restart,
    SwapSides,
    /// Starts afresh, or only restarts if nothing in the setup has changed.
    Start(Setup),
    /// Takes up the saved game that is on offer.
    Continue,
    Resume(Box<Resumable>),
    /// Forgets a saved game. If that is on the board, the board is cleared.
    Remove(Box<SavedGame>),
    /// Gives the person on this side another name, or none. The game and the score stay.
    Rename(Mark, Option<Name>),
    /// In the other saved games.
    CorrectName {
        wrong: Name,
        right: Name,
    },
}

pub type Events = Vec<Event>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A move was made, or the game was forfeited.
    Moved,
    /// An undo or a redo was made.
    Stepped,
    /// Another game is on the board.
    Started,
    /// Something about the game has changed, but not its board.
    Amended,
    Refused(Refusal),
    /// For the `Saver`, in this order.
    Save(Box<Job>),
}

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
