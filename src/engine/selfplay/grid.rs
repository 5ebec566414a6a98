//! The grids' network in floating point, where it can learn.

use std::f32::consts::LN_2;

use fearless_simd::Level;

use super::adam::{Weights, noise};
use super::{Example, Pupil, add, error_and_slope};
use crate::engine::threats::network::{
    BIAS_ROW, FIRST_TOTAL_ROW, LEAK, Network, ONE, OUTPUT_ROW, PROMISE_ROW, PROMISE_SCALE, ROWS,
    TOTAL_SCALE, UNITS, row_of,
};
use crate::engine::threats::{Field, analyze_with};
use crate::engine::{Analysis, Budget, Expected, Goal};
use crate::game::{Cell, Grid, Position, Rng, Variant};

/// How much a wrong promise counts, beside a wrong lead.
const PROMISE_SHARE: f32 = 0.1;
/// How many of every hundred games are gomoku. The rest are on grids of other shapes.
const GOMOKU_GAMES: u32 = 70;

type Units = [f32; UNITS];

/// A position as the network sees it.
pub struct Sight {
    /// The rows of each cell near the marks: the best move, the other candidates, and the rest.
    cells: Vec<[u8; 4]>,
    /// 0 if there is no choice to learn from.
    candidates: usize,
}

pub struct GridPupil {
    weights: Weights,
    /// For each cell of the example in hand.
    levels: Vec<Units>,
    /// For each of its candidates, the chance that it is the best move.
    chances: Vec<f32>,
}

impl GridPupil {
    pub fn new(rng: &mut Rng) -> Self {
        let weights = Weights::new(noise(ROWS * UNITS, ONE / 10, rng), ONE, 4.0);
        Self { weights, levels: Vec::new(), chances: Vec::new() }
    }

    /// Fills in `levels` and `chances`, and gives the units' totals.
    #[inline(always)]
    fn look(&mut self, sight: &Sight) -> Units {
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let mut totals = [0.0; UNITS];
        self.levels.clear();
        for rows in &sight.cells {
            let mut levels = [0.0; UNITS];
            for &row in rows {
                add(&mut levels, 1.0, &values[usize::from(row)]);
            }
            for level in &mut levels {
                *level = level.clamp(0.0, 1.0);
            }
            add(&mut totals, TOTAL_SCALE, &levels);
            self.levels.push(levels);
        }
        self.chances.clear();
        for levels in &self.levels[..sight.candidates] {
            self.chances.push(PROMISE_SCALE * dot(levels, &values[PROMISE_ROW]));
        }
        promises_to_chances(&mut self.chances);
        totals
    }

    /// Gives the error of the lead, and how it grows with each unit of a cell.
    #[inline(always)]
    fn study_lead(&mut self, totals: &Units, result: f32) -> (f32, Units) {
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let (slopes, _) = self.weights.slopes.as_chunks_mut::<UNITS>();
        let mut second = values[BIAS_ROW];
        for (&total, weights) in totals.iter().zip(&values[FIRST_TOTAL_ROW..]) {
            add(&mut second, total, weights);
        }
        for level in &mut second {
            *level = level.max(LEAK * *level);
        }
        let (error, slope) = error_and_slope(dot(&second, &values[OUTPUT_ROW]), result);

        add(&mut slopes[OUTPUT_ROW], slope, &second);
        let mut pulls = [0.0; UNITS];
        for unit in 0..UNITS {
            let share = if second[unit] > 0.0 { 1.0 } else { LEAK };
            pulls[unit] = share * slope * values[OUTPUT_ROW][unit];
        }
        add(&mut slopes[BIAS_ROW], 1.0, &pulls);
        let mut on_levels = [0.0; UNITS];
        for unit in 0..UNITS {
            add(&mut slopes[FIRST_TOTAL_ROW + unit], totals[unit], &pulls);
            on_levels[unit] = TOTAL_SCALE * dot(&pulls, &values[FIRST_TOTAL_ROW + unit]);
        }
        (error, on_levels)
    }
}

impl Pupil for GridPupil {
    type Position = Grid;
    type Sight = Sight;
    type Network = Network;

    fn weights(&mut self) -> &mut Weights {
        &mut self.weights
    }

    fn network(&self) -> Network {
        Network::new(&self.weights.rounded(), Level::new())
    }

    fn empty_board(&self, rng: &mut Rng) -> Grid {
        if rng.percent(GOMOKU_GAMES) {
            return Grid::new(Variant::GOMOKU);
        }
        let line_length = 4 + rng.below(3) as u8;
        let columns = line_length + 1 + rng.below(7) as u8;
        let rows = line_length + 1 + rng.below(7) as u8;
        Grid::new(Variant::new(columns, rows, line_length).unwrap_or(Variant::GOMOKU))
    }

    fn search(network: &Network, grid: &Grid, rng: &mut Rng, budget: &mut Budget) -> Analysis {
        analyze_with(network, grid, grid.legal_moves(), Goal::OneMove, rng, budget)
    }

    fn sight(grid: &Grid, analysis: &Analysis) -> Option<Sight> {
        let field = Field::new(grid);
        let mover = field.turn();
        let forcing = field.wins(mover) | field.wins(mover.opponent()) | field.forks(mover);
        if !forcing.is_empty() || field.is_dead() {
            return None;
        }
        let candidates = field.candidates() & field.near();
        let best = analysis.best & candidates;
        let order = [best, candidates - best, field.near() - candidates];
        let rows = |cell: Cell| field.patterns(cell).map(|pattern| row_of(pattern, mover));
        let has_hope = analysis.expected() > Some(Expected::from_percent(2));
        Some(Sight {
            cells: order.into_iter().flatten().map(rows).collect(),
            candidates: if has_hope && !best.is_empty() { candidates.len() } else { 0 },
        })
    }

    #[inline(always)]
    fn study(&mut self, Example { sight, result }: &Example<Sight>) -> f32 {
        let totals = self.look(sight);
        let (error, on_levels) = self.study_lead(&totals, *result);
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let (slopes, _) = self.weights.slopes.as_chunks_mut::<UNITS>();
        for (place, (rows, levels)) in sight.cells.iter().zip(&self.levels).enumerate() {
            let mut pulls = on_levels;
            if let Some(chance) = self.chances.get(place) {
                let slope = PROMISE_SHARE * (chance - f32::from(place == 0));
                add(&mut slopes[PROMISE_ROW], slope, levels);
                add(&mut pulls, slope, &values[PROMISE_ROW]);
            }
            for unit in 0..UNITS {
                let is_held = levels[unit] == 0.0 || levels[unit] == 1.0;
                pulls[unit] = if is_held { 0.0 } else { pulls[unit] };
            }
            for &row in rows {
                add(&mut slopes[usize::from(row)], 1.0, &pulls);
            }
        }
        error * error
    }
}

/// A promise that is higher by 1 has twice the chance, and the chances add up to 1.
#[inline(always)]
fn promises_to_chances(numbers: &mut [f32]) {
    let highest = numbers.iter().copied().fold(f32::MIN, f32::max);
    for number in &mut *numbers {
        // The library's own powers may round differently from machine to machine.
        let root = (1.0 + (*number - highest) * LN_2 / 256.0).max(0.9);
        *number = (0..8).fold(root, |power, _| power * power);
    }
    let all: f32 = numbers.iter().sum();
    for number in numbers {
        *number /= all;
    }
}

/// It adds in eight lanes, which vector instructions can do in the same order.
#[inline(always)]
fn dot(a: &Units, b: &Units) -> f32 {
    let mut lanes = [0.0; 8];
    for unit in 0..UNITS {
        lanes[unit % 8] += a[unit] * b[unit];
    }
    lanes.iter().sum()
}
