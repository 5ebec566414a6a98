//! The searches that are done on a Worker, so that the page never stalls.

use std::cell::RefCell;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::json;
use crate::coach::{Demonstration, Finding, Probe};
use crate::engine::{Analysis, Budget, Notes};
use crate::game::{ByMark, Cell, Dice, Game, Position};
use crate::host::thinking::{NEVER, PAUSE, choose, study};
use crate::players::Computer;
use crate::sitting::{Climb, Found, Search};

thread_local! {
    /// What X and O keep between moves, until the Worker is ended.
    static NOTES: RefCell<ByMark<Notes>> = RefCell::default();
}

/// Each has a Worker, which does one thing at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WorkerId {
    Player,
    Coach,
}

#[derive(Serialize, Deserialize)]
pub enum Work {
    Move { computer: Computer, game: Game, dice: Dice },
    Check(Climb),
    Study(Game),
    Review(Vec<Probe>),
    FindPuzzle(Box<Search>),
    FindLine(Box<Demonstration>),
}

#[derive(Serialize, Deserialize)]
pub enum Done {
    /// With none, it resigns.
    Moved(Option<Cell>),
    Checked(Climb),
    Studied(Analysis),
    Reviewed(Vec<Finding>),
    FoundPuzzle(Box<Found>),
    FoundLine(Vec<Cell>),
}

impl Work {
    /// How long its result is held back, if it comes sooner.
    pub fn least_time(&self) -> Duration {
        if matches!(self, Self::Move { .. }) { PAUSE } else { Duration::ZERO }
    }

    /// To cancel it, its Worker is ended.
    fn run(self) -> Done {
        match self {
            Self::Move { computer, game, dice } => {
                let rng = &mut dice.for_next_move(&game);
                let board = game.position();
                let cell = NOTES.with_borrow_mut(|notes| {
                    choose(&computer, board, &mut notes[board.turn()], rng, NEVER)
                });
                Done::Moved(cell)
            }
            Self::Check(climb) => Done::Checked(climb.checked()),
            Self::Study(game) => Done::Studied(study(game.position(), NEVER)),
            Self::Review(probes) => {
                Done::Reviewed(probes.iter().map(|it| it.run(&Budget::unlimited())).collect())
            }
            Self::FindLine(demonstration) => Done::FoundLine(demonstration.line()),
            Self::FindPuzzle(search) => {
                Done::FoundPuzzle(Box::new(search.run(&mut Budget::unlimited())))
            }
        }
    }
}

/// What a Worker does with the work that a frame has ordered.
#[cfg_attr(feature = "page", wasm_bindgen::prelude::wasm_bindgen)]
pub fn think(work: &str) -> String {
    json(&serde_json::from_str(work).ok().map(Work::run))
}
