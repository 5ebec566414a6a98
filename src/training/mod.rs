//! A learner's run of games, for `train` and the lab.

mod curve;
mod opponent;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use curve::Curve;
pub use opponent::Opponent;
pub use shelf::{Shelf, Summary};

use crate::engine::Level;
use crate::game::{Dice, Game, Mark, Outcome, Position, Seed, Tally, Value};
use crate::learn::{Aim, Change, Learner, Shape};
use crate::players::{Answer, Ending, play_out};
use crate::record::Forfeit;

/// MENACE learns only the lines that it meets. This level blocks half of the time, so it plays both
/// as a careful class does, and as a careless one.
pub const LAB_LEVEL: Level = Level::Easy;
/// How many of the first games, and of the latest, are tallied apart.
pub const RECENT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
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
    /// Of its first games.
    pub early: Tally,
    /// Of MENACE's losses. The prover loses on purpose, so its curve is of what it has proved.
    pub curve: Curve,
    proved_positions: Option<usize>,
    /// The game of this run that brought the proof.
    pub proved_at: Option<u64>,
    recent: VecDeque<Value>,
}

/// Why a game of a run taught nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfinished {
    OpponentFailed(Forfeit),
    Cancelled,
}

impl Run {
    pub fn new(learner: Learner, seating: Seating, seed: Seed) -> Self {
        let proved_positions = learner.proved_positions();
        let whole = if proved_positions.is_some() { Shape::all().count() } else { 1 };
        Self {
            learner,
            proved_positions,
            seating,
            seed,
            tally: Tally::default(),
            early: Tally::default(),
            curve: Curve::out_of(whole as u64),
            proved_at: None,
            recent: VecDeque::new(),
        }
    }

    pub fn recent(&self) -> Tally {
        self.recent.iter().copied().collect()
    }

    pub fn dice(&self) -> Dice {
        Dice { seed: self.seed, game: self.tally.games() }
    }

    /// The learner's seats in the next game.
    pub fn seats(&self, plays_itself: bool) -> &'static [Mark] {
        if plays_itself {
            return &Mark::BOTH;
        }
        let is_x = match self.seating {
            Seating::X => true,
            Seating::O => false,
            Seating::Both => self.tally.games().is_multiple_of(2),
        };
        if is_x { &[Mark::X] } else { &[Mark::O] }
    }

    /// The learner's move.
    pub fn answer(&self, game: &Game, aim: Aim) -> Answer {
        let rng = &mut self.dice().for_next_move(game);
        Answer::or_resign(self.learner.choose(game.position(), aim, rng))
    }

    /// Plays and learns from a whole game against an opponent, or with none against itself.
    pub fn play(
        &mut self,
        mut opponent: Option<impl FnMut(&Game, Dice) -> Answer>,
    ) -> Result<Learned, Unfinished> {
        let mut game = Game::default();
        let seats = self.seats(opponent.is_none());
        let ending = play_out(&mut game, |game| match &mut opponent {
            Some(ask) if !seats.contains(&game.position().turn()) => ask(game, self.dice()),
            _ => self.answer(game, Aim::Learning),
        });
        let to_move = game.position().turn();
        let outcome = match ending {
            Ending::OnBoard(outcome) => outcome,
            Ending::Cancelled => return Err(Unfinished::Cancelled),
            Ending::Forfeit(forfeit) => {
                if !seats.contains(&to_move) {
                    return Err(Unfinished::OpponentFailed(forfeit));
                }
                Outcome::Win(to_move.opponent())
            }
        };
        Ok(self.learn(&game, seats, outcome))
    }

    pub fn learn(&mut self, game: &Game, seats: &[Mark], outcome: Outcome) -> Learned {
        let change = self.learner.learn(game, seats, outcome);
        let value = Value::of(outcome, seats[0]);
        self.tally.add(value);
        if self.tally.games() <= RECENT as u64 {
            self.early.add(value);
        }
        if change != (Change::Bounds { positions: 0 }) {
            self.proved_positions = self.learner.proved_positions();
        }
        // Against itself, any game that is won is also lost.
        let is_lost = seats.iter().any(|&seat| Value::of(outcome, seat) == Value::Loss);
        self.curve.add(self.proved_positions.map_or(is_lost.into(), |proved| proved as u64));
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
