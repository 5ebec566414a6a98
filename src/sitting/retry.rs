//! A recorded game, taken up again for practice.

use crate::engine::Level;
use crate::game::{ByMark, Game, Mark, Position};
use crate::record::{PlayedBy, Side};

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
        sides[own.opponent()] = Side::new(level.title(), PlayedBy::Level(level));
        if sides[own].is_program() {
            sides[own] = Side::new("You".into(), PlayedBy::Person);
        }
        Self { start, own, level, sides }
    }
}
