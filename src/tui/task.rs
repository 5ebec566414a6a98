//! The slow work that screens wait for.
//!
//! The state says which work it wants, and a reply says which work it answers. So a restart or an
//! undo drops a reply just by no longer wanting it.

use std::path::PathBuf;
use std::time::Duration;

use crate::coach::{self, Finding, Mistake, Probe, Review};
use crate::engine::{self, Analysis, Level};
use crate::game::{Cell, Dice, Game};
use crate::learn::BeadSettings;
use crate::link::{Code, Trouble};
use crate::players::{Agent, Cancelled, probe_all, within};
use crate::record::Stats;
use crate::sitting::{
    Advance, Choice, Found, Job, Progress, Recorded, Revision, SavedGames, Saver, Search,
};
use crate::store::{self, LISTED_GAMES, Latest, Memory, Store, Teaching, records};

/// Work that can be given up at any moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Study(Game),
    Review(Vec<Probe>),
    FindPuzzle(Box<Search>),
    /// The computer's move in a game that is only practice.
    Practise {
        game: Game,
        level: Level,
        dice: Dice,
    },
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
}

#[derive(Clone, Debug)]
pub enum Reply {
    Studied(Box<Study>),
    Reviewed(Vec<Finding>),
    FoundPuzzle(Box<Found>),
    /// The move for that game, unless the search was cancelled.
    Practised(Game, Option<Cell>),
    Listed(Latest),
    /// With any warnings.
    Counted(Stats, Vec<String>),
    /// A finished game is in the history.
    Recorded(Recorded),
    /// Everyone's, as it is now.
    Progress(Progress),
    /// As they were at that revision of the sitting's.
    SavedGames(SavedGames, Revision),
    Warning(String),
    Chosen(Choice),
    /// The code that a friend can now join with.
    Listening(Code),
    NoConnection(Trouble),
}

impl Task {
    pub fn run(self, store: &Store, cancelled: Cancelled) -> Reply {
        let path = |history: History| history.file.unwrap_or_else(|| store.history_path());
        match self {
            Self::Study(game) => Reply::Studied(Box::new(Study::new(game, cancelled))),
            Self::Review(probes) => Reply::Reviewed(probe_all(&probes, cancelled)),
            Self::FindPuzzle(search) => {
                Reply::FoundPuzzle(Box::new(within(Duration::MAX, cancelled, |it| search.run(it))))
            }
            Self::Practise { game, level, dice } => {
                let rng = &mut dice.for_next_move(&game);
                let cell = Agent::Level(level).choose_in(game.position(), rng, cancelled);
                Reply::Practised(game, cell)
            }
            // Counting tells of any trouble with the file.
            Self::ListGames(history) => {
                Reply::Listed(store::latest(&path(history), LISTED_GAMES).unwrap_or_default())
            }
            Self::CountGames(history) => match records::stats(&path(history), cancelled) {
                Ok((stats, warnings)) => Reply::Counted(stats, warnings),
                Err(error) => Reply::Counted(Stats::default(), vec![error.to_string()]),
            },
        }
    }
}

impl Save {
    /// Any trouble is left as a warning in the store.
    pub fn run(self, saver: &Saver) -> Vec<Reply> {
        let mut replies = Vec::new();
        match self {
            Self::Sitting(job) => {
                let recorded = saver.run(&job);
                if recorded.award.is_some() {
                    replies.push(Reply::Progress(saver.progress.load()));
                }
                if job.records_a_game() {
                    replies.push(Reply::Recorded(recorded));
                }
            }
            Self::Choice(choice) => saver.choices.change(choice),
            Self::Progress(advance) => {
                saver.progress.change(*advance);
                replies.push(Reply::Progress(saver.progress.load()));
            }
            Self::Teach(memory, settings, teaching) => {
                saver.learners.keeper(&memory, settings).change(teaching);
            }
            Self::ReadSavedGames(revision) => {
                replies.push(Reply::SavedGames(saver.load_saved_games(), revision));
            }
        }
        replies
    }
}

/// What the coach knows of a game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub game: Game,
    pub analysis: Analysis,
    /// These two are for 3×3. A larger game has the review's own screen.
    pub mistakes: Vec<Mistake>,
    pub deciding: Option<Mistake>,
}

impl Study {
    pub fn new(game: Game, cancelled: Cancelled) -> Self {
        let analysis = within(coach::THINKING_TIME, cancelled, |budget| {
            engine::analyze(game.position(), budget)
        });
        let deciding = Review::new(&game).deciding_move().and_then(|key| key.mistake);
        Self { analysis, mistakes: Mistake::all_in(&game), deciding, game }
    }
}
