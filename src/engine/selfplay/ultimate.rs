//! Ultimate's network in floating point, where it can learn.

use fearless_simd::Level;

use super::adam::{Weights, noise};
use super::{Example, Pupil, add, error_and_slope};
use crate::engine::mcts::features::{self, ROWS, VIEWS};
use crate::engine::mcts::network::{Network, ONE, UNITS, input_rows};
use crate::engine::mcts::{FastUltimate, search_ultimate};
use crate::engine::{Analysis, Budget, Notes};
use crate::game::{Position, Rng, Ultimate, Variant};

pub struct UltimatePupil {
    weights: Weights,
    images: Vec<[usize; VIEWS]>,
    /// Those of the example in hand.
    rows: Vec<usize>,
}

impl UltimatePupil {
    /// Weights that know nothing.
    pub fn blank(rng: &mut Rng) -> Vec<i16> {
        noise(ROWS * UNITS, ONE / 20, rng)
    }

    pub fn new(start: Vec<i16>) -> Self {
        let weights = Weights::new(start, ONE, 1.0);
        Self { weights, images: features::images(), rows: Vec::new() }
    }
}

impl Pupil for UltimatePupil {
    type Position = Ultimate;
    type Sight = FastUltimate;
    type Network = Network;

    fn weights(&mut self) -> &mut Weights {
        &mut self.weights
    }

    fn network(&self) -> Network {
        Network::new(&self.weights.rounded(), Level::new())
    }

    fn opening(_: &Network, variant: Variant, _: &mut Rng) -> Ultimate {
        Ultimate::new(variant)
    }

    fn search(
        network: &Network,
        position: &Ultimate,
        notes: &mut Notes,
        _: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        search_ultimate(
            network,
            position,
            position.legal_moves(),
            &mut notes.trees.ultimate,
            budget,
        )
    }

    fn sight(position: &Ultimate, _: &Analysis) -> Option<FastUltimate> {
        Some(FastUltimate::new(position))
    }

    #[inline(always)]
    fn study(&mut self, Example { sight, result }: &Example<FastUltimate>) -> f32 {
        self.rows.clear();
        self.rows.extend(input_rows(sight));
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let (slopes, _) = self.weights.slopes.as_chunks_mut::<UNITS>();
        let outputs = self.images[sight.coming_turn().output_row()];

        let mut levels = [[0.0; UNITS]; VIEWS];
        let mut shares = [0.0; UNITS];
        for (view, levels) in levels.iter_mut().enumerate() {
            let mut sums = [0.0; UNITS];
            for &row in &self.rows {
                add(&mut sums, 1.0, &values[self.images[row][view]]);
            }
            for unit in 0..UNITS {
                levels[unit] = sums[unit].clamp(0.0, 1.0);
                shares[unit] += levels[unit] * levels[unit] * values[outputs[view]][unit];
            }
        }
        let (error, slope) = error_and_slope(shares.iter().sum(), *result);

        for (view, levels) in levels.iter().enumerate() {
            let mut pulls = [0.0; UNITS];
            for unit in 0..UNITS {
                let level = levels[unit];
                slopes[outputs[view]][unit] += slope * level * level;
                let pull = slope * 2.0 * level * values[outputs[view]][unit];
                pulls[unit] = if level < 1.0 { pull } else { 0.0 };
            }
            for &row in &self.rows {
                add(&mut slopes[self.images[row][view]], 1.0, &pulls);
            }
        }
        error * error
    }
}
