//! The network that judges a grid.
//!
//! Each of a cell's four patterns adds its row of weights to the cell's units, which are then held
//! between 0 and 1. One row weighs those into the cell's promise as a move. The units of all cells
//! near the marks are added up, and a second layer turns the totals into a lead.

use std::array;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32};

use super::field::{Field, Pattern};
use crate::engine::weights::WeightFile;
use crate::game::{ByMark, Cell, Cells, Mark};

pub const UNITS: usize = 32;
/// The rows of weights are one for each pattern, then these, and then one for each unit's total.
pub const PROMISE_ROW: usize = 256;
pub const BIAS_ROW: usize = PROMISE_ROW + 1;
pub const OUTPUT_ROW: usize = BIAS_ROW + 1;
pub const FIRST_TOTAL_ROW: usize = OUTPUT_ROW + 1;
pub const ROWS: usize = FIRST_TOTAL_ROW + UNITS;
/// A weight of 1 is stored as this.
pub const ONE: i16 = 128;
/// What a unit's total is scaled by, so that it suits the second layer.
pub const TOTAL_SCALE: f32 = 0.125;
/// The second layer passes on this share of a sum below 0. With none, its units stop learning.
pub const LEAK: f32 = 0.125;
/// A move whose weighted units are higher by 1 is 2 to this power times as likely to be best.
pub const PROMISE_SCALE: f32 = 4.0;
/// A promise higher by this much means twice the chance to be best.
pub const DOUBLING: i32 = ONE as i32 * ONE as i32 / PROMISE_SCALE as i32;

/// The row of a pattern, which has the mover's shape in the low four bits.
#[inline(always)]
pub fn row_of(pattern: Pattern, mover: Mark) -> u8 {
    if mover == Mark::X { pattern } else { pattern.rotate_left(4) }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; UNITS]);

/// A row in floating point, which takes two vectors.
type Halves = [[f32; UNITS / 2]; 2];

pub struct Network {
    instructions: Level,
    /// By the side to move, and the pattern.
    patterns: Box<ByMark<[Row; 256]>>,
    promise: Row,
    /// The rows from `BIAS_ROW` on.
    second_layer: [Halves; ROWS - BIAS_ROW],
}

impl Network {
    /// From `UNITS` weights for each row.
    pub fn new(weights: &[i16], instructions: Level) -> Self {
        let (rows, _) = weights.as_chunks();
        let patterns = |mover| array::from_fn(|it| Row(rows[usize::from(row_of(it as u8, mover))]));
        let real = |row: usize, unit: usize| f32::from(rows[row][unit]) / f32::from(ONE);
        let halves = |row| [0, UNITS / 2].map(|first| array::from_fn(|it| real(row, first + it)));
        Self {
            instructions,
            patterns: Box::new(ByMark::from_fn(patterns)),
            promise: Row(rows[PROMISE_ROW]),
            second_layer: array::from_fn(|row| halves(BIAS_ROW + row)),
        }
    }

    pub fn load(instructions: Level) -> Self {
        Self::new(&WeightFile::Grid.weights(), instructions)
    }

    /// It is loaded when it is first needed, for this machine's best instructions.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::load(Level::new()));
        &TRAINED
    }

    /// How far ahead the side to move is: 0 is level, and 1 wins most games.
    pub fn lead(&self, field: &Field) -> f32 {
        dispatch!(self.instructions, simd => self.lead_with(simd, field))
    }

    #[inline(always)]
    fn lead_with<S: Simd>(&self, simd: S, field: &Field) -> f32 {
        let totals = field.near().iter().fold(
            i16x32::splat(simd, 0),
            #[inline(always)]
            |sum, cell| sum + self.levels(simd, field, cell),
        );
        let [bias, output, from_totals @ ..] = &self.second_layer;
        let mut low = f32x16::load_array_ref(simd, &bias[0]);
        let mut high = f32x16::load_array_ref(simd, &bias[1]);
        for (&total, weights) in totals.as_slice().iter().zip(from_totals) {
            let total = f32::from(total) * (TOTAL_SCALE / f32::from(ONE));
            low += f32x16::load_array_ref(simd, &weights[0]) * total;
            high += f32x16::load_array_ref(simd, &weights[1]) * total;
        }
        // One by one, since the order of adding must be the same on every machine.
        let mut lead = 0.0;
        for (sums, weights) in [low, high].into_iter().zip(output) {
            let shares = sums.max(sums * LEAK) * f32x16::load_array_ref(simd, weights);
            lead = shares.as_slice().iter().fold(lead, |lead, share| lead + share);
        }
        lead
    }

    /// Tells how promising each of these moves is.
    #[inline(always)]
    pub fn promises(&self, field: &Field, moves: Cells, mut each: impl FnMut(Cell, i32)) {
        dispatch!(self.instructions, simd => {
            let weights = i16x32::load_array_ref(simd, &self.promise.0);
            for cell in moves {
                each(cell, self.levels(simd, field, cell).pairwise_dot_product(weights).reduce_sum());
            }
        });
    }

    #[inline(always)]
    fn levels<S: Simd>(&self, simd: S, field: &Field, cell: Cell) -> i16x32<S> {
        let rows = &self.patterns[field.turn()];
        let mut sums = i16x32::splat(simd, 0);
        for pattern in field.patterns(cell) {
            sums += i16x32::load_array_ref(simd, &rows[usize::from(pattern)].0);
        }
        sums.max(0).min(ONE)
    }
}
