//! A recorded game, taken up again for practice.

use super::{Series, Setup, Sitting};
use crate::engine::Level;
use crate::game::{ByMark, Game, Mark, Position, Seed};
use crate::players::Player;
use crate::record::{PlayedBy, Side, Title};

/// Where the practice starts, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retry {
    pub start: Game,
    pub own: Mark,
    pub level: Level,
    pub sides: ByMark<Side>,
}

impl Retry {
    /// A person who played a level meets it again. Otherwise the side to move meets `hard`.
    pub fn new(start: Game, recorded: &ByMark<Side>) -> Self {
        let turn = start.position().turn();
        let is_computers = recorded[turn].is_program() && !recorded[turn.opponent()].is_program();
        let own = if is_computers { turn.opponent() } else { turn };
        let level = recorded[own.opponent()].level().map_or(Level::Hard, Level::at_most_usual);
        let mut sides = recorded.clone();
        sides[own.opponent()] = Side::new(Title::Computer(level), PlayedBy::Level(level));
        if sides[own].is_program() {
            sides[own] = Side::new(Title::You, PlayedBy::Person);
        }
        Self { start, own, level, sides }
    }
}

impl Sitting {
    pub fn practice(retry: &Retry, seed: Seed) -> Self {
        let player =
            |mark| if mark == retry.own { Player::default() } else { Player::Level(retry.level) };
        let setup = Setup {
            players: ByMark::from_fn(player),
            variant: retry.start.variant(),
            best_of: None,
        };
        let mut series = Series {
            game: retry.start.clone(),
            practice: Some(retry.start.clone()),
            number: 0,
            ..Series::new(setup, seed)
        };
        for mark in Mark::BOTH {
            series.seats[mark].name = retry.sides[mark].name.clone();
        }
        Self { series, ..Self::default() }
    }
}
