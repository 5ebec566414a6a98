//! The grids' network in floating point, where it can learn.

use std::f32::consts::LN_2;

use fearless_simd::Level;

use super::adam::{Weights, noise};
use super::{Example, Pupil, add, error_and_slope};
use crate::engine::threats::network::{
    BIAS_ROW, Content, FIRST_MOOD_ROW, FIRST_TOTAL_ROW, LEAK, MOOD_SCALE, Network, ONE, OUTPUT_ROW,
    PROMISE_ROW, PROMISE_SCALE, ROWS, TOTAL_SCALE, UNITS, row_of, seen_by,
};
use crate::engine::threats::{Field, Pattern, analyze_with};
use crate::engine::{Analysis, Budget, Expected, Goal, Notes};
use crate::game::{Grid, Position, Rng, Variant};

/// How much a wrong promise counts, beside a wrong lead.
const PROMISE_SHARE: f32 = 0.05;
/// How many of every hundred games are on grids of other shapes than gomoku's.
const OTHER_GAMES: u32 = 15;
/// A game starts with up to so many random moves.
const OPENING_PLIES: u32 = 7;
/// Most random openings are lopsided, and teach little. So it takes the most even of up to so many.
const OPENING_DRAWS: u32 = 24;

type Units = [f32; UNITS];

/// A position as the network sees it.
pub struct Sight {
    /// The best move, the other candidates, the other empty cells near the marks, and the marks.
    cells: Vec<(Content, [Pattern; 4])>,
    /// 0 if there is no choice to learn from.
    candidates: usize,
}

pub struct GridPupil {
    weights: Weights,
    /// For each cell of the example in hand.
    levels: Vec<Units>,
    /// For each of its candidates, how the error grows with its promise.
    surprises: Vec<f32>,
}

/// Which of the two rows of totals a cell adds to.
fn total_of(content: Content) -> usize {
    usize::from(content != Content::Empty)
}

impl GridPupil {
    pub fn new(rng: &mut Rng) -> Self {
        let mut start = noise(FIRST_MOOD_ROW * UNITS, ONE / 10, rng);
        start.resize(ROWS * UNITS, 0);
        Self { weights: Weights::new(start, ONE, 4.0), levels: Vec::new(), surprises: Vec::new() }
    }

    /// Fills in `levels`, and gives their totals and the impression.
    #[inline(always)]
    fn look(&mut self, sight: &Sight) -> ([Units; 2], Units) {
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let mut totals = [[0.0; UNITS]; 2];
        self.levels.clear();
        for &(content, patterns) in &sight.cells {
            let mut levels = [0.0; UNITS];
            for (direction, pattern) in patterns.into_iter().enumerate() {
                add(&mut levels, 1.0, &values[row_of(content, direction, pattern)]);
            }
            for level in &mut levels {
                *level = level.clamp(0.0, 1.0);
            }
            add(&mut totals[total_of(content)], TOTAL_SCALE, &levels);
            self.levels.push(levels);
        }
        let mut impression = values[BIAS_ROW];
        for (&total, weights) in totals.as_flattened().iter().zip(&values[FIRST_TOTAL_ROW..]) {
            add(&mut impression, total, weights);
        }
        for level in &mut impression {
            *level = level.max(LEAK * *level);
        }
        (totals, impression)
    }

    /// Fills in `surprises`. It gives the promise's row, and how the error grows with the impression.
    #[inline(always)]
    fn study_promises(&mut self, candidates: usize, impression: &Units) -> (Units, Units) {
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let (slopes, _) = self.weights.slopes.as_chunks_mut::<UNITS>();
        let mut row = values[PROMISE_ROW];
        for (level, weights) in impression.iter().zip(&values[FIRST_MOOD_ROW..]) {
            add(&mut row, MOOD_SCALE * level, weights);
        }
        self.surprises.clear();
        for levels in &self.levels[..candidates] {
            self.surprises.push(PROMISE_SCALE * dot(levels, &row));
        }
        promises_to_chances(&mut self.surprises);
        let mut on_row = [0.0; UNITS];
        for (place, chance) in self.surprises.iter_mut().enumerate() {
            *chance = PROMISE_SHARE * (*chance - f32::from(place == 0));
            add(&mut on_row, *chance, &self.levels[place]);
        }
        add(&mut slopes[PROMISE_ROW], 1.0, &on_row);
        let mut on_impression = [0.0; UNITS];
        for unit in 0..UNITS {
            add(&mut slopes[FIRST_MOOD_ROW + unit], MOOD_SCALE * impression[unit], &on_row);
            on_impression[unit] = MOOD_SCALE * dot(&on_row, &values[FIRST_MOOD_ROW + unit]);
        }
        (row, on_impression)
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

    fn opening(network: &Network, usual: Variant, rng: &mut Rng) -> Grid {
        let variant = if rng.percent(OTHER_GAMES) { other_variant(rng) } else { None };
        let empty = Grid::new(variant.unwrap_or(usual));
        let plies = rng.below(OPENING_PLIES + 1);
        let draws = (0..=rng.below(OPENING_DRAWS)).map(|_| {
            let (mut grid, mut field) = (empty, Field::new(&empty));
            for _ in 0..plies {
                let Some(cell) = rng.pick(field.candidates()) else { break };
                grid = grid.play(cell).unwrap_or(grid);
                field.play(cell);
            }
            (network.lead(&network.impression(&field)).abs(), grid)
        });
        draws.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(empty, |(_, grid)| grid)
    }

    fn search(
        network: &Network,
        grid: &Grid,
        notes: &mut Notes,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        analyze_with(
            network,
            grid,
            grid.legal_moves(),
            Goal::OneMove,
            &mut notes.table,
            rng,
            budget,
        )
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
        let seen =
            |content, patterns: [Pattern; 4]| (content, patterns.map(|it| seen_by(mover, it)));
        let empty = [best, candidates - best, field.near() - candidates].into_iter().flatten();
        let mut cells =
            Vec::from_iter(empty.map(|cell| seen(Content::Empty, field.patterns(cell))));
        for (mark, content) in [(mover, Content::Own), (mover.opponent(), Content::Other)] {
            cells.extend(
                field.cells_of(mark).iter().map(|cell| seen(content, field.patterns_under(cell))),
            );
        }
        cells.shrink_to_fit();
        let has_hope = analysis.expected() > Some(Expected::from_percent(2));
        Some(Sight {
            cells,
            candidates: if has_hope && !best.is_empty() { candidates.len() } else { 0 },
        })
    }

    #[inline(always)]
    fn study(&mut self, Example { sight, result }: &Example<Sight>) -> f32 {
        let (totals, impression) = self.look(sight);
        let (promise_row, mut pulls) = self.study_promises(sight.candidates, &impression);
        let (values, _) = self.weights.values.as_chunks::<UNITS>();
        let (slopes, _) = self.weights.slopes.as_chunks_mut::<UNITS>();

        let (error, slope) = error_and_slope(dot(&impression, &values[OUTPUT_ROW]), *result);
        add(&mut slopes[OUTPUT_ROW], slope, &impression);
        add(&mut pulls, slope, &values[OUTPUT_ROW]);
        for unit in 0..UNITS {
            pulls[unit] *= if impression[unit] > 0.0 { 1.0 } else { LEAK };
        }
        add(&mut slopes[BIAS_ROW], 1.0, &pulls);
        let mut on_totals = [[0.0; UNITS]; 2];
        for (total, on_total) in on_totals.as_flattened_mut().iter_mut().enumerate() {
            add(&mut slopes[FIRST_TOTAL_ROW + total], totals.as_flattened()[total], &pulls);
            *on_total = TOTAL_SCALE * dot(&pulls, &values[FIRST_TOTAL_ROW + total]);
        }

        for (place, &(content, patterns)) in sight.cells.iter().enumerate() {
            let mut pulls = on_totals[total_of(content)];
            if let Some(&surprise) = self.surprises.get(place) {
                add(&mut pulls, surprise, &promise_row);
            }
            for (pull, level) in pulls.iter_mut().zip(self.levels[place]) {
                let is_held = (level == 0.0) | (level == 1.0);
                *pull = if is_held { 0.0 } else { *pull };
            }
            for (direction, pattern) in patterns.into_iter().enumerate() {
                add(&mut slopes[row_of(content, direction, pattern)], 1.0, &pulls);
            }
        }
        error * error
    }
}

/// Four, five or six in a row, with up to seven cells to spare each way.
fn other_variant(rng: &mut Rng) -> Option<Variant> {
    let line_length = 4 + rng.below(3) as u8;
    let columns = line_length + 1 + rng.below(7) as u8;
    let rows = line_length + 1 + rng.below(7) as u8;
    Variant::new(columns, rows, line_length)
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
