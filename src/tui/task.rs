//! The slow work that screens wait for.
//!
//! The state says which work it wants, and a reply says which work it answers. So a restart or an
//! undo drops a reply just by no longer wanting it.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::coach::{Demonstration, Finding, Mistake, Probe, Review, Tip};
use crate::engine::Analysis;
use crate::game::{Cell, Game};
use crate::learn::BeadSettings;
use crate::link::{Call, Code, Trouble};
use crate::players::{Answer, Memory, Teaching};
use crate::record::{Record, Stats};
use crate::sitting::{
    Advance, Choice, Found, Job, Progress, Question, Recorded, Revision, SavedGames, Search, Series,
};

/// How many games a list of them shows.
pub const LISTED_GAMES: usize = 200;

/// Work that can be given up at any moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Study(Game),
    Review(Vec<Probe>),
    FindPuzzle(Box<Search>),
    FindLine(Box<Demonstration>),
    /// The computer's move in a game that is only practice.
    Practise(Box<Question>),
    ListGames(History),
    CountGames(History),
}

/// A file of games, as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// With none, the user's own.
    pub file: Option<PathBuf>,
    /// How many games have been recorded since it was first read, each of which outdates that.
    pub recorded: u32,
}

/// Writing. It is done in order, on a thread that does nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Save {
    Sitting(Box<Job>),
    Choice(Choice),
    Progress(Box<Advance>),
    Teach(Memory, BeadSettings, Teaching),
    /// It waits its turn among the writes, so that it finds them.
    ReadSavedGames(Revision),
    /// Looks up how to call the friend whose game this is.
    Recall(Box<Series>),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Studied(Box<Study>),
    Reviewed(Vec<Finding>),
    FoundPuzzle(Box<Found>),
    FoundLine(Vec<Cell>),
    Practised(Box<Question>, Answer),
    /// The newest first.
    Listed(VecDeque<Record>),
    /// With any warnings.
    Counted(Stats, Vec<String>),
    /// A finished game is in the history.
    Recorded(Recorded),
    /// Everyone's, as it is now.
    Progress(Progress),
    /// As they were at that revision of the sitting's.
    SavedGames(Box<SavedGames>, Revision),
    Warning(String),
    Chosen(Choice),
    /// The code that a friend can now join with.
    Listening(Code),
    OlderCaller,
    NoConnection(Trouble),
    Recalled(Box<Call>),
}

/// What the coach knows of a game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub game: Game,
    pub analysis: Analysis,
    pub tip: Option<Tip>,
    /// These two are for 3×3. A larger game has the review's own screen.
    pub mistakes: Vec<Mistake>,
    pub deciding: Option<Mistake>,
}

impl Study {
    pub fn new(game: Game, analysis: Analysis) -> Self {
        let deciding = Review::new(&game).deciding_move().and_then(|key| key.mistake);
        Self {
            tip: Tip::new(game.position(), &analysis),
            analysis,
            mistakes: Mistake::all_in(&game),
            deciding,
            game,
        }
    }
}
