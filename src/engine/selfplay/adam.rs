//! Weights that learn by Adam, a common form of gradient descent.

use crate::game::Rng;

/// How much of its past each running mean keeps at a step.
const SLOPE_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
/// Keeps a weight that nothing has pulled on from leaping.
const LEAST_SPREAD: f32 = 1e-3;
/// Added to every slope. Without it, idle means shrink to sizes that a processor is slow with.
const TRIFLE: f32 = 1e-9;
/// How hard each weight is drawn back to nothing.
const DECAY: f32 = 0.03;

/// So many whole numbers, each drawn evenly from minus `spread` to `spread`.
pub fn noise(count: usize, spread: i16, rng: &mut Rng) -> Vec<i16> {
    (0..count).map(|_| rng.below(2 * spread as u32 + 1) as i16 - spread).collect()
}

pub struct Weights {
    pub values: Vec<f32>,
    /// How the error grows with each weight, summed over the examples since the last step.
    pub slopes: Vec<f32>,
    mean_slopes: Vec<f32>,
    mean_squares: Vec<f32>,
    /// The whole number that stands for 1.
    one: f32,
    /// No value goes beyond this either way.
    limit: f32,
}

impl Weights {
    pub fn new(start: Vec<i16>, one: i16, limit: f32) -> Self {
        let one = f32::from(one);
        let zeros = vec![0.0; start.len()];
        Self {
            values: start.into_iter().map(|weight| f32::from(weight) / one).collect(),
            slopes: zeros.clone(),
            mean_slopes: zeros.clone(),
            mean_squares: zeros,
            one,
            limit,
        }
    }

    /// Moves each weight down its slope, by about `rate`.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        let weights = self.values.iter_mut().zip(&self.slopes);
        let means = self.mean_slopes.iter_mut().zip(&mut self.mean_squares);
        for ((value, slope), (mean, square)) in weights.zip(means) {
            let slope = slope + TRIFLE;
            *mean = SLOPE_MEMORY * *mean + (1.0 - SLOPE_MEMORY) * slope;
            *square = SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * slope * slope;
            let pull = *mean / (square.sqrt() + LEAST_SPREAD) + DECAY * *value;
            *value = (*value - rate * pull).clamp(-self.limit, self.limit);
        }
        self.slopes.fill(0.0);
    }

    pub fn rounded(&self) -> Vec<i16> {
        self.values.iter().map(|value| (value * self.one).round() as i16).collect()
    }
}
