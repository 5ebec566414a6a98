//! The network that judges a grid.
//!
//! Each of a cell's four patterns adds its row of weights to the cell's units, which are then held
//! between 0 and 1. Those are added up, over the marks and over the empty cells near them, and a
//! second layer turns the totals into an `Impression`. That gives the lead, and also the row that
//! weighs a cell's units into its promise as a move.

use std::array;
use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16};

use super::field::Field;
use super::shapes::Pattern;
use crate::engine::weights::WeightFile;
use crate::game::{ByMark, Cell, Cells, Mark};

pub const UNITS: usize = 32;
/// The rows of weights are first one for each pattern, by the cell's `Content` and by whether its
/// line is a diagonal.
const PATTERN_ROWS: usize = 3 * 2 * 256;
pub const BIAS_ROW: usize = PATTERN_ROWS;
/// Then one for each total of the empty cells, and one for each total of the marks.
pub const FIRST_TOTAL_ROW: usize = BIAS_ROW + 1;
pub const OUTPUT_ROW: usize = FIRST_TOTAL_ROW + 2 * UNITS;
pub const PROMISE_ROW: usize = OUTPUT_ROW + 1;
/// Last, one for each unit of the impression, which adds to the promise's row.
pub const FIRST_MOOD_ROW: usize = PROMISE_ROW + 1;
pub const ROWS: usize = FIRST_MOOD_ROW + UNITS;
/// A weight of 1 is stored as this.
pub const ONE: i16 = 128;
/// What a unit's total is scaled by, so that it suits the second layer.
pub const TOTAL_SCALE: f32 = 0.125;
/// The second layer passes on this share of a sum below 0. With none, its units stop learning.
pub const LEAK: f32 = 0.125;
/// What the impression is scaled by, where it adds to the promise's row.
pub const MOOD_SCALE: f32 = 0.25;
/// A move whose weighted units are higher by 1 is 2 to this power times as likely to be best.
pub const PROMISE_SCALE: f32 = 4.0;
/// A promise higher by this much means twice the chance to be best.
pub const DOUBLING: i32 = ONE as i32 * ONE as i32 / PROMISE_SCALE as i32;
/// No weight of the promise's row goes beyond this either way, so that no promise overflows.
const MOST_FOR_PROMISE: f32 = 8.0;

/// What is in a cell, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Empty,
    Own,
    Other,
}

/// The row of a pattern that has the mover's shape in the low four bits.
#[inline(always)]
pub fn row_of(content: Content, direction: usize, pattern: Pattern) -> usize {
    256 * (2 * content as usize + direction / 2) + usize::from(pattern)
}

/// The same pattern, with the mover's shape in the low four bits.
#[inline(always)]
pub fn seen_by(mover: Mark, pattern: Pattern) -> Pattern {
    if mover == Mark::X { pattern } else { pattern.rotate_left(4) }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; UNITS]);

/// A row in floating point, which takes two vectors.
type Halves = [[f32; UNITS / 2]; 2];

/// The units of the second layer.
#[derive(Clone, Copy)]
pub struct Impression(Halves);

pub struct Network {
    instructions: Level,
    /// By the side to move, and the row, with X's shape in the low four bits for both sides.
    patterns: ByMark<Vec<[Row; 256]>>,
    /// The rows from `BIAS_ROW` on.
    later_rows: Box<[Halves; ROWS - BIAS_ROW]>,
}

impl Network {
    /// From `UNITS` weights for each row.
    pub fn new(weights: &[i16], instructions: Level) -> Self {
        let (rows, _) = weights.as_chunks();
        let patterns = |mover| {
            let turned = |set: &[_; 256]| {
                array::from_fn(|it| Row(set[usize::from(seen_by(mover, it as u8))]))
            };
            rows[..PATTERN_ROWS].as_chunks().0.iter().map(turned).collect()
        };
        let real = |row: usize, unit: usize| f32::from(rows[row][unit]) / f32::from(ONE);
        let halves = |row| [0, UNITS / 2].map(|first| array::from_fn(|it| real(row, first + it)));
        Self {
            instructions,
            patterns: ByMark::from_fn(patterns),
            later_rows: Box::new(array::from_fn(|row| halves(BIAS_ROW + row))),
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

    pub fn impression(&self, field: &Field) -> Impression {
        dispatch!(self.instructions, simd => self.impression_with(simd, field))
    }

    #[inline(always)]
    fn impression_with<S: Simd>(&self, simd: S, field: &Field) -> Impression {
        let mover = field.turn();
        let rows = self.rows_of(mover, Content::Empty);
        let of_empty = field.near().iter().fold(
            i16x32::splat(simd, 0),
            #[inline(always)]
            |sum, cell| sum + levels(simd, rows, field.patterns(cell)),
        );
        let mut of_marks = i16x32::splat(simd, 0);
        for (mark, content) in [(mover, Content::Own), (mover.opponent(), Content::Other)] {
            let rows = self.rows_of(mover, content);
            of_marks = field.cells_of(mark).iter().fold(
                of_marks,
                #[inline(always)]
                |sum, cell| sum + levels(simd, rows, field.patterns_under(cell)),
            );
        }
        let [from_empty, from_marks] =
            [self.rows(FIRST_TOTAL_ROW), self.rows(FIRST_TOTAL_ROW + UNITS)];
        let from_empty = weighed(simd, of_empty.to_array().map(f32::from), from_empty);
        let from_marks = weighed(simd, of_marks.to_array().map(f32::from), from_marks);
        let mut impression = *self.row(BIAS_ROW);
        for half in 0..2 {
            let totals = (from_empty[half] + from_marks[half]) * (TOTAL_SCALE / f32::from(ONE));
            let sums = f32x16::load_array_ref(simd, &impression[half]) + totals;
            sums.max(sums * LEAK).store_array(&mut impression[half]);
        }
        Impression(impression)
    }

    /// How far ahead the side to move is: 0 is level, and 1 wins most games.
    #[inline(always)]
    pub fn lead(&self, Impression(units): &Impression) -> f32 {
        let weights = self.row(OUTPUT_ROW).as_flattened();
        // In four lanes, since the order of adding must be the same on every machine.
        let mut lanes = [0.0; 4];
        for (unit, level) in units.as_flattened().iter().enumerate() {
            lanes[unit % 4] += level * weights[unit];
        }
        lanes.iter().sum()
    }

    /// Tells how promising each of these moves is.
    #[inline(always)]
    pub fn promises(
        &self,
        field: &Field,
        Impression(units): &Impression,
        moves: Cells,
        mut each: impl FnMut(Cell, i32),
    ) {
        dispatch!(self.instructions, simd => {
            let mood = weighed(simd, array::from_fn(|it| units.as_flattened()[it]), self.rows(FIRST_MOOD_ROW));
            let mut weights = [0; UNITS];
            for half in 0..2 {
                let row = f32x16::load_array_ref(simd, &self.row(PROMISE_ROW)[half]) + mood[half] * MOOD_SCALE;
                let row = row.max(-MOST_FOR_PROMISE).min(MOST_FOR_PROMISE) * f32::from(ONE);
                let row: i32x16<_> = row.to_int();
                for (weight, &whole) in weights[half * UNITS / 2..].iter_mut().zip(row.as_slice()) {
                    *weight = whole as i16;
                }
            }
            let weights = i16x32::load_array_ref(simd, &weights);
            let rows = self.rows_of(field.turn(), Content::Empty);
            for cell in moves {
                each(cell, levels(simd, rows, field.patterns(cell)).pairwise_dot_product(weights).reduce_sum());
            }
        });
    }

    /// For straight lines, and for diagonals.
    #[inline(always)]
    fn rows_of(&self, mover: Mark, content: Content) -> &[[Row; 256]; 2] {
        &self.patterns[mover].as_chunks().0[content as usize]
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &Halves {
        &self.later_rows[row - BIAS_ROW]
    }

    /// One for each unit.
    #[inline(always)]
    fn rows(&self, first: usize) -> &[Halves] {
        &self.later_rows[first - BIAS_ROW..][..UNITS]
    }
}

/// A cell's units.
#[inline(always)]
fn levels<S: Simd>(simd: S, rows: &[[Row; 256]; 2], patterns: [Pattern; 4]) -> i16x32<S> {
    let mut sums = i16x32::splat(simd, 0);
    for (direction, pattern) in patterns.into_iter().enumerate() {
        sums += i16x32::load_array_ref(simd, &rows[direction / 2][usize::from(pattern)].0);
    }
    sums.max(0).min(ONE)
}

/// The sum of the rows, each taken so many times.
#[inline(always)]
fn weighed<S: Simd>(simd: S, times: [f32; UNITS], rows: &[Halves]) -> [f32x16<S>; 2] {
    let mut sums = [f32x16::splat(simd, 0.0); 2];
    for (times, row) in times.into_iter().zip(rows) {
        sums[0] += f32x16::load_array_ref(simd, &row[0]) * times;
        sums[1] += f32x16::load_array_ref(simd, &row[1]) * times;
    }
    sums
}
