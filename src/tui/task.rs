//! The slow work that the screen waits for.
//!
//! The state says which tasks it wants, and a reply carries its task. So a restart or an undo
//! drops a reply just by no longer wanting it.

use crate::coach::{self, Review};
use crate::engine::{self, Analysis};
use crate::game::{Cell, Dice, Game, Position};
use crate::learn::Learner;
use crate::players::{self, Cancelled, Memory, Player};
use crate::record::Forfeit;
use crate::sitting::{Agents, Progress, Series};

/// Work with files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Keep(Box<Series>, Progress),
    /// Adds to a memory what was learned since `before`. With no `before`, it replaces the memory.
    Teach {
        memory: Memory,
        before: Option<Box<Learner>>,
        after: Box<Learner>,
    },
    ReadStats,
}

/// A computer's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Think {
    pub player: Player,
    pub game: Game,
    pub dice: Dice,
}

/// What is wanted of the players who are no people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Duty {
    Think(Box<Think>),
    /// No game is in hand, so no program should be running.
    Rest,
}

impl Think {
    pub fn run(&self, agents: &mut Agents, cancelled: Cancelled) -> Result<Cell, Forfeit> {
        agents.choose(&self.player, &self.game, self.dice, cancelled)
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
        players::within(coach::THINKING_TIME, cancelled, |budget| {
            let analysis = engine::analyze(game.position(), budget);
            // Looking back is slow on a large board, so there it waits for the end.
            let looks_back =
                game.variant().is_three_by_three() || game.position().outcome().is_some();
            let review = if looks_back { Review::new(&game, budget) } else { Review::default() };
            Self { game, analysis, review }
        })
    }
}
