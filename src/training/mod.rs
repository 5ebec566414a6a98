//! A learner's run of games, for `train` and the lab.

mod curve;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use curve::Curve;

use crate::engine::Level;
use crate::game::{Cell, Dice, Game, Mark, Outcome, Position, Seed, Tally, Value};
use crate::learn::{Aim, Change, Learner};
use crate::players::play_out;
use crate::record::Forfeit;

/// MENACE learns only the lines that it meets, and this level plays as a careful class does.
pub const USUAL_OPPONENT: Level = Level::Medium;
/// How many of the latest games are tallied apart.
pub const RECENT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Seating {
    X,
    O,
    Both,
}

/// How one game of a run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learned {
    /// The learner's seat, or X against itself.
    pub seat: Mark,
    pub value: Value,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub learner: Learner,
    pub seating: Seating,
    pub seed: Seed,
    pub tally: Tally,
    pub curve: Curve,
    /// The game of this run that brought the proof.
    pub proved_at: Option<u64>,
    recent: VecDeque<Value>,
}

impl Run {
    pub fn new(learner: Learner, seating: Seating, seed: Seed) -> Self {
        let (tally, curve) = Default::default();
        Self { learner, seating, seed, tally, curve, proved_at: None, recent: VecDeque::new() }
    }

    pub fn recent(&self) -> Tally {
        self.recent.iter().copied().collect()
    }

    pub fn dice(&self) -> Dice {
        Dice { seed: self.seed, game: self.tally.games() }
    }

    /// The learner's seats in the next game.
    pub fn seats(&self, alone: bool) -> &'static [Mark] {
        match (self.seating, self.tally.games() % 2) {
            _ if alone => &Mark::BOTH,
            (Seating::X, _) | (Seating::Both, 0) => &[Mark::X],
            _ => &[Mark::O],
        }
    }

    pub fn choose(&self, game: &Game, aim: Aim) -> Result<Cell, Forfeit> {
        let rng = &mut self.dice().for_next_move(game);
        self.learner.choose(game.position(), aim, rng).ok_or_else(Forfeit::resignation)
    }

    /// Plays and learns from a whole game against an opponent, or with none against itself.
    /// An opponent's forfeit teaches nothing, and is an error.
    pub fn play(
        &mut self,
        mut opponent: Option<impl FnMut(&Game, Dice) -> Result<Cell, Forfeit>>,
    ) -> Result<Learned, Forfeit> {
        let (mut game, seats) = (Game::default(), self.seats(opponent.is_none()));
        let ending = play_out(&mut game, |game| match &mut opponent {
            Some(reply) if !seats.contains(&game.position().turn()) => reply(game, self.dice()),
            _ => self.choose(game, Aim::Learning),
        });
        let stuck = game.position().turn();
        let outcome = ending.or_else(|forfeit| {
            seats.contains(&stuck).then_some(Outcome::Win(stuck.opponent())).ok_or(forfeit)
        })?;
        Ok(self.learn(&game, seats, outcome))
    }

    pub fn learn(&mut self, game: &Game, seats: &[Mark], outcome: Outcome) -> Learned {
        let (change, value) =
            (self.learner.learn(game, seats, outcome), Value::of(outcome, seats[0]));
        self.tally.add(value);
        // Against itself, any game that is won is also lost.
        self.curve.add(seats.iter().any(|&seat| Value::of(outcome, seat) == Value::Loss));
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(value);
        if change == Change::Proof {
            self.proved_at = Some(self.tally.games());
        }
        Learned { seat: seats[0], value, change }
    }
}
