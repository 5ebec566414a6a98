//! The slow work that screens wait for.
//!
//! The state says which work it wants, and a reply says which work it answers. So a restart or an
//! undo drops a reply just by no longer wanting it.

use crate::coach::{self, Review};
use crate::engine::{self, Analysis};
use crate::game::{Game, Position};
use crate::learn::{Change, Learner};
use crate::players::{Cancelled, within};
use crate::record::Stats;
use crate::sitting::{Choice, Job};
use crate::store::{Memory, Store};

/// Work that can be given up at any moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Study(Game),
    /// With how many games have been recorded since the first count, each of which outdates it.
    CountGames {
        recorded: u32,
    },
}

/// Writing. It is done in order, on a thread that does nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Save {
    Sitting(Box<Job>),
    Choice(Choice),
    /// Adds to a memory what was learned since `before`.
    AddToMemory {
        memory: Memory,
        before: Box<Learner>,
        after: Box<Learner>,
    },
    ReplaceMemory {
        memory: Memory,
        learner: Box<Learner>,
    },
}

#[derive(Clone, Debug)]
pub enum Reply {
    Studied(Box<Study>),
    /// With any warnings.
    Counted(Stats, Vec<String>),
    /// A finished game is in the history, and any learners in it have made this of it.
    Recorded(Vec<Change>),
    Warning(String),
    Chosen(Choice),
}

impl Task {
    pub fn run(self, store: &Store, cancelled: Cancelled) -> Reply {
        match self {
            Self::Study(game) => Reply::Studied(Box::new(Study::new(game, cancelled))),
            Self::CountGames { .. } => match store.stats(cancelled) {
                Ok((stats, warnings)) => Reply::Counted(stats, warnings),
                Err(error) => Reply::Counted(Stats::default(), vec![error.to_string()]),
            },
        }
    }
}

/// What the coach knows of a game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub game: Game,
    pub analysis: Analysis,
    pub review: Review,
}

impl Study {
    pub fn new(game: Game, cancelled: Cancelled) -> Self {
        within(coach::THINKING_TIME, cancelled, |budget| {
            let analysis = engine::analyze(game.position(), budget);
            // Looking back is slow on a large board, so there it waits for the end.
            let looks_back =
                game.variant().is_three_by_three() || game.position().outcome().is_some();
            let review = if looks_back { Review::new(&game, budget) } else { Review::default() };
            Self { game, analysis, review }
        })
    }
}
