//! The network that judges Ultimate.
//!
//! Each feature of a position adds its row of weights to a row of sums. Each sum is held between 0
//! and 1 and squared, and a last row weighs them all into the lead of the side to move. The same
//! few units look at the position turned and flipped in all eight ways. All of it is in whole
//! numbers, so every machine gets the same answer, with vector instructions or without.

use std::sync::OnceLock;
use std::{array, mem};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use super::features::{self, Features, Prospects, VIEWS};
use super::nine::Nine;
use super::ultimate::{FastUltimate, UltimateMove};
use super::{Guess, Judge, State};
use crate::engine::weights::WeightFile;
use crate::game::{ByMark, Rules};

pub const UNITS: usize = 64;
const LANES: usize = 32;
/// A row is worked through in parts, each of which fits in the vector registers. A browser has
/// smaller ones.
const PARTS: usize = if cfg!(target_family = "wasm") { 8 } else { 2 };
const VECTORS: usize = VIEWS * UNITS / LANES / PARTS;
/// A weight of 1 is stored as this. No weight is larger either way, so no product overflows.
pub const ONE: i16 = 181;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Part([[i16; LANES]; VECTORS]);

/// A number for each unit, in each of the eight views.
type Row = [Part; PARTS];

/// A part of the sums, in vector registers.
#[derive(Clone, Copy)]
struct Sums<S: Simd>([i16x32<S>; VECTORS]);

impl<S: Simd> Sums<S> {
    #[inline(always)]
    fn load(simd: S, part: &Part) -> Self {
        let mut sums = Self([i16x32::splat(simd, 0); VECTORS]);
        sums.add(part);
        sums
    }

    #[inline(always)]
    fn store(self, part: &mut Part) {
        for (sum, lanes) in self.0.iter().zip(&mut part.0) {
            sum.store_array(lanes);
        }
    }

    #[inline(always)]
    fn add(&mut self, part: &Part) {
        for (sum, weights) in self.0.iter_mut().zip(&part.0) {
            *sum += i16x32::load_array_ref(sum.simd, weights);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, part: &Part) {
        for (sum, weights) in self.0.iter_mut().zip(&part.0) {
            *sum -= i16x32::load_array_ref(sum.simd, weights);
        }
    }

    #[inline(always)]
    fn weigh(self, part: &Part, total: &mut i32x16<S>) {
        for (sum, weights) in self.0.iter().zip(&part.0) {
            let level = sum.max(0).min(ONE);
            let weights = i16x32::load_array_ref(sum.simd, weights);
            *total += (level * weights).pairwise_dot_product(level);
        }
    }
}

/// The rows by which one position differs from another.
#[derive(Default)]
struct Changes<'a> {
    added: Vec<&'a Row>,
    removed: Vec<&'a Row>,
}

impl<'a> Changes<'a> {
    fn clear(&mut self) {
        self.added.clear();
        self.removed.clear();
    }

    #[inline(always)]
    fn note(&mut self, network: &'a Network, board: u8, old: Features, new: Features) {
        for row in new.without(old).rows(board) {
            self.added.push(&network.rows[row]);
        }
        for row in old.without(new).rows(board) {
            self.removed.push(&network.rows[row]);
        }
    }

    /// One part of these sums, once they are changed.
    #[inline(always)]
    fn applied<S: Simd>(&self, simd: S, sums: &Row, part: usize) -> Sums<S> {
        let mut sums = Sums::load(simd, &sums[part]);
        for row in &self.added {
            sums.add(&row[part]);
        }
        for row in &self.removed {
            sums.subtract(&row[part]);
        }
        sums
    }
}

pub struct Network {
    instructions: Level,
    rows: Vec<Row>,
}

impl Network {
    /// From `UNITS` weights for each row.
    pub fn new(weights: &[i16], instructions: Level) -> Self {
        let widened = |images: &[usize; VIEWS]| {
            let weight = |it: usize| weights[images[it / UNITS] * UNITS + it % UNITS];
            let lanes = |vector| array::from_fn(|lane| weight(vector * LANES + lane));
            array::from_fn(|part| Part(array::from_fn(|vector| lanes(part * VECTORS + vector))))
        };
        Self { instructions, rows: features::images().iter().map(widened).collect() }
    }

    pub fn load(rules: Rules, instructions: Level) -> Self {
        let file = match rules {
            Rules::UltimateMajority => WeightFile::UltimateMajority,
            _ => WeightFile::Ultimate,
        };
        Self::new(&file.weights(), instructions)
    }

    /// It is loaded when it is first needed, for this machine's best instructions.
    pub fn trained(rules: Rules) -> &'static Self {
        static BY_MAJORITY: OnceLock<Network> = OnceLock::new();
        static BY_LINES: OnceLock<Network> = OnceLock::new();
        let network = if rules == Rules::UltimateMajority { &BY_MAJORITY } else { &BY_LINES };
        network.get_or_init(|| Self::load(rules, Level::new()))
    }

    /// The lead of the side to move, in a position that differs from these sums by these changes.
    #[inline(always)]
    fn lead<S: Simd>(&self, simd: S, sums: &Row, changes: &Changes, turn: Prospects) -> f32 {
        let [input, output] = [&self.rows[turn.input_row()], &self.rows[turn.output_row()]];
        let mut total = i32x16::splat(simd, 0);
        for part in 0..PARTS {
            let mut sums = changes.applied(simd, sums, part);
            sums.add(&input[part]);
            sums.weigh(&output[part], &mut total);
        }
        total.reduce_sum() as f32 * (1.0 / (f32::from(ONE) * f32::from(ONE) * f32::from(ONE)))
    }
}

/// The rows whose sum stands for a position.
pub fn input_rows(state: &FastUltimate) -> impl Iterator<Item = usize> {
    let features = (0..9).flat_map(|board| state.features(board).rows(board));
    features.chain([state.coming_turn().input_row()])
}

/// The sums of the position that was last looked at. The next one is usually much like it.
#[derive(Clone, Copy)]
struct Sight {
    features: [Features; 9],
    sums: Row,
}

pub struct NetworkJudge<'a> {
    network: &'a Network,
    sights: ByMark<Sight>,
    changes: Changes<'a>,
}

impl<'a> NetworkJudge<'a> {
    pub fn new(network: &'a Network) -> Self {
        let blank =
            Sight { features: Default::default(), sums: [Part([[0; LANES]; VECTORS]); PARTS] };
        Self { network, sights: ByMark::new(blank, blank), changes: Changes::default() }
    }

    #[inline(always)]
    fn guess_with<S: Simd>(
        &mut self,
        simd: S,
        state: FastUltimate,
        mut each: impl FnMut(UltimateMove, Guess),
    ) {
        // What all the moves have in common: the same marks, with the other side to move.
        let mut passed = state;
        passed.pass();
        let sight = &mut self.sights[passed.turn()];
        self.changes.clear();
        for (board, old) in (0..).zip(&mut sight.features) {
            let new = passed.features(board);
            self.changes.note(self.network, board, mem::replace(old, new), new);
        }
        for part in 0..PARTS {
            self.changes.applied(simd, &sight.sums, part).store(&mut sight.sums[part]);
        }

        // These are `moves`, spelt out so that the loop is compiled for the vector instructions.
        for board in state.playable().iter() {
            for place in state.empty(board).iter() {
                let step = UltimateMove { board, place };
                let mut after = state;
                if let Some(value) = after.play(step) {
                    each(step, Guess::Proved(value));
                    continue;
                }
                self.changes.clear();
                // A board that closes can change what the others are worth.
                let changed = Nine::only(board) | state.open().when(after.open() != state.open());
                for board in changed.iter() {
                    let old = sight.features[usize::from(board)];
                    self.changes.note(self.network, board, old, after.features(board));
                }
                let lead = self.network.lead(simd, &sight.sums, &self.changes, after.coming_turn());
                each(step, Guess::Lead(-lead));
            }
        }
    }
}

impl Judge for NetworkJudge<'_> {
    type State = FastUltimate;

    const EXPLORATION: f32 = 0.17;

    fn guess(&mut self, state: &FastUltimate, each: impl FnMut(UltimateMove, Guess)) {
        dispatch!(self.network.instructions, simd => self.guess_with(simd, *state, each));
    }
}
