//! What Ultimate's network is told of a position, and how its rows of weights are numbered.

use std::{array, iter};

use super::nine::Nine;
use crate::game::{Cell, Symmetry, Variant};

/// A board's features are some sets of places, and then some facts about the whole of it.
const SETS: usize = 5;
const FACTS: usize = 15;
const PER_BOARD: usize = 9 * SETS + FACTS;
const FEATURE_ROWS: usize = 9 * PER_BOARD;
/// A move must be in one of nine boards, or is free. Each of these has a row for every kind of
/// choice that the mover may have there, and one that weighs the units.
const FREE: usize = 9;
const CHOICES: usize = 12;
const PER_TURN: usize = CHOICES + 1;
/// The ways in which a position can be turned and flipped.
pub const VIEWS: usize = 8;
pub const ROWS: usize = FEATURE_ROWS + PER_TURN * (FREE + 1);

/// One small board as the side to move sees it, with a bit for each feature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features(u64);

impl Features {
    #[inline(always)]
    pub fn new(sets: [Nine; SETS], facts: [bool; FACTS]) -> Self {
        let facts = facts.iter().fold(0, |bits, &fact| bits << 1 | u64::from(fact));
        Self(sets.iter().fold(facts, |bits, set| bits << 9 | u64::from(set.bits())))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn rows(mut self, board: u8) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let feature = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            Some(usize::from(board) * PER_BOARD + feature)
        })
    }
}

/// Where the next move must be, and what choice the mover has there.
#[derive(Clone, Copy)]
pub struct Prospects {
    /// None if the move is free.
    pub board: Option<u8>,
    /// How many good things the mover can do: 0, 1 or 2.
    pub gains: u32,
    /// How many of its moves give nothing away.
    pub safe_moves: u32,
}

impl Prospects {
    /// The row that weighs the units.
    pub fn output_row(self) -> usize {
        FEATURE_ROWS + PER_TURN * self.board.map_or(FREE, usize::from)
    }

    /// The row that joins the sums.
    pub fn input_row(self) -> usize {
        self.output_row() + 1 + (4 * self.gains + self.safe_moves.min(3)) as usize
    }
}

/// For each row, the rows that stand for it when the position is turned or flipped in each way.
pub fn images() -> Vec<[usize; VIEWS]> {
    let symmetries = Symmetry::all(Variant::CLASSIC);
    (0..ROWS).map(|row| array::from_fn(|it| image(row, symmetries[it]))).collect()
}

fn image(row: usize, symmetry: Symmetry) -> usize {
    let turned = |place| symmetry.image(Cell::of_nine(place)).place_of_nine();
    if let Some(after) = row.checked_sub(FEATURE_ROWS) {
        return match after / PER_TURN {
            FREE => row,
            board => FEATURE_ROWS + PER_TURN * turned(board) + after % PER_TURN,
        };
    }
    let feature = row % PER_BOARD;
    let place = feature % 9;
    let image = if feature < 9 * SETS { feature - place + turned(place) } else { feature };
    turned(row / PER_BOARD) * PER_BOARD + image
}
