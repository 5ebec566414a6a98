//! What a front end may ask of a sitting, and what comes back.

use super::{Job, Question, Refusal, Replacement, Resumable, SavedGame, Series, Setup, Who};
use crate::game::{Cell, Mark};
use crate::players::Answer;
use crate::words::Name;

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
    /// This side gives the game up, whoever is to move.
    Resign(Mark),
    /// Starts afresh, or only restarts if nothing in the setup has changed.
    Start(Setup),
    /// Takes up the saved game that is on offer.
    Continue,
    Resume(Box<Resumable>),
    /// Forgets a saved game. If that is on the board, the board is cleared.
    Remove(Box<SavedGame>),
    /// Gives the person on this side another name, or none. The game and the score stay.
    Rename(Mark, Option<Name>),
    /// Gives a person's side to another person. The game and the score stay.
    HandOver(Mark, Who),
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
    /// The saved game that was asked for is with a friend, who must be called.
    Calls(Box<Series>),
    Refused(Refusal),
    /// For the host, in this order.
    Save(Box<Job>),
}

impl Event {
    pub(super) fn save(replacement: Option<Replacement>, finished: Option<Series>) -> Self {
        Self::Save(Box::new(Job { replacement, finished, ..Job::default() }))
    }
}
