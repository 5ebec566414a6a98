use std::num::ParseIntError;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::game::{Cell, Cells, Game};

/// Where a run's chance comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    /// The numbers for one move. They depend on nothing else, so neither undo nor threads change a game.
    pub fn rng(self, game: u64, ply: usize) -> Rng {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(self.0).random::<u64>();
        // No game has more plies than fit in eight bits.
        Rng(Xoshiro256PlusPlus::seed_from_u64(mixed ^ (game << 8 | ply as u64)))
    }
}

/// The chance in one game of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dice {
    pub seed: Seed,
    pub game: u64,
}

impl Dice {
    pub fn for_next_move(self, game: &Game) -> Rng {
        self.seed.rng(self.game, game.moves().len())
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self)
    }
}

/// Random numbers that are the same on every machine.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// A number from 0 up to `bound`, which must not be 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    pub fn pick(&mut self, cells: Cells) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len().max(1) as u32) as usize)
    }
}
