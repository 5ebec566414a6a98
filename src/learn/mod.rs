//! The two learners of the classic game. Each learns from a finished game, and neither asks the engine.

mod atlas;
pub mod kit;
mod menace;
mod prover;

pub use atlas::{Placement, Shape, is_choice};
pub use menace::{BeadSettings, Menace, STARTING_BEADS};
pub use prover::{Aim, Prover};

use crate::game::{Board, Cell, Game, Mark, Outcome, Rng, Tally, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LearnerKind {
    Menace,
    Prover,
}

impl LearnerKind {
    pub const ALL: [Self; 2] = [Self::Menace, Self::Prover];

    /// As it is written on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Menace => "menace",
            Self::Prover => "prover",
        }
    }

    /// As records and errors have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Menace => "MENACE",
            Self::Prover => "Prover",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mind {
    Menace(Menace),
    Prover(Prover),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learner {
    pub mind: Mind,
    /// Every game that it has learned from. A game against itself counts once, for X.
    pub tally: Tally,
}

/// What one game changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Beads {
        value: Value,
        each: i32,
        boxes: usize,
    },
    /// MENACE played both sides.
    BothSides {
        outcome: Outcome,
    },
    Bounds {
        positions: usize,
    },
    Proof,
}

impl Learner {
    pub fn new(kind: LearnerKind, settings: BeadSettings) -> Self {
        let mind = match kind {
            LearnerKind::Menace => Mind::Menace(Menace::new(settings)),
            LearnerKind::Prover => Mind::Prover(Prover::new()),
        };
        Self { mind, tally: Tally::default() }
    }

    pub fn kind(&self) -> LearnerKind {
        match self.mind {
            Mind::Menace(_) => LearnerKind::Menace,
            Mind::Prover(_) => LearnerKind::Prover,
        }
    }

    pub fn bead_settings(&self) -> BeadSettings {
        if let Mind::Menace(menace) = &self.mind {
            menace.settings
        } else {
            BeadSettings::default()
        }
    }

    /// Whether it knows more about the moves in this position than a fresh learner does.
    pub fn has_learned(&self, shape: Shape) -> bool {
        match &self.mind {
            Mind::Menace(menace) => menace.has_changed(shape),
            Mind::Prover(prover) => prover.has_learned(shape.board()),
        }
    }

    /// How many positions it knows the exact value of. Only the prover knows any.
    pub fn proved_positions(&self) -> Option<usize> {
        if let Mind::Prover(prover) = &self.mind { Some(prover.proved_positions()) } else { None }
    }

    /// Only the prover's proof makes it so.
    pub fn is_unbeatable(&self) -> bool {
        matches!(&self.mind, Mind::Prover(prover) if prover.is_unbeatable())
    }

    /// A move, unless it resigns.
    pub fn choose(&self, board: Board, aim: Aim, rng: &mut Rng) -> Option<Cell> {
        match &self.mind {
            Mind::Menace(menace) => menace.choose(board, rng),
            Mind::Prover(prover) => prover.choose(board, aim, rng),
        }
    }

    /// Learns from a game in which it had these seats, of which there is at least one.
    pub fn learn(&mut self, game: &Game, seats: &[Mark], outcome: Outcome) -> Change {
        let value = Value::of(outcome, seats[0]);
        self.tally.add(value);
        let was_unbeatable = self.is_unbeatable();
        match &mut self.mind {
            Mind::Menace(menace) => {
                let mut boxes = 0;
                for &seat in seats {
                    boxes += menace.learn(game, seat, Value::of(outcome, seat));
                }
                if seats.len() > 1 {
                    Change::BothSides { outcome }
                } else {
                    Change::Beads { value, each: menace.settings.reward(value), boxes }
                }
            }
            Mind::Prover(prover) => {
                let positions = prover.learn(game);
                if prover.is_unbeatable() && !was_unbeatable {
                    Change::Proof
                } else {
                    Change::Bounds { positions }
                }
            }
        }
    }

    /// Takes in what another copy learned between `before` and `after`.
    pub fn absorb(&mut self, before: &Self, after: &Self) {
        let new_games = after.tally.zip(before.tally, u64::saturating_sub);
        self.tally = self.tally.zip(new_games, u64::saturating_add);
        match (&mut self.mind, &before.mind, &after.mind) {
            (Mind::Menace(menace), Mind::Menace(before), Mind::Menace(after)) => {
                menace.absorb(before, after)
            }
            (Mind::Prover(prover), _, Mind::Prover(after)) => prover.absorb(after),
            _ => {}
        }
    }
}
