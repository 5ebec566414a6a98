//! How the engine's weights are made. A network plays itself, and learns to see at a glance what
//! its searches found and how its games went.
//!
//! All the arithmetic is of the kind that every machine rounds alike, so the same recipe and seed
//! always give the same weights.

mod adam;
mod grid;
#[cfg(test)]
mod tests;
mod ultimate;

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use super::expected::squeezed;
use super::weights::WeightFile;
use super::{Analysis, Budget};
use crate::game::{Position, Rng, Seed, Variant};
use adam::Weights;
use grid::GridPupil;
use ultimate::UltimatePupil;

/// The examples that make one step of learning.
const BATCH: usize = 512;
/// How much a position's worth is taken from what followed, and not from its own search.
const HINDSIGHT: f32 = 0.5;
/// So that games differ, this many of every hundred moves in the opening are made at random.
const OPENING_WHIMS: u32 = 35;
const OPENING_PLIES: usize = 6;

/// In each round the network plays some games, and then learns.
#[derive(Clone, Copy)]
struct Recipe {
    rounds: u32,
    games_a_round: u32,
    /// The effort for each move.
    effort: u64,
    /// How often a later move is made at random, in percent, so that poor positions are learnt too.
    whims: u32,
    /// How many times each example is shown, on average.
    showings: usize,
    /// How fast it learns at first. That falls to nothing by the end.
    rate: f32,
}

const MAJORITY: Recipe =
    Recipe { rounds: 300, games_a_round: 1000, effort: 80, whims: 6, showings: 6, rate: 0.001 };
/// It starts from the majority game's weights, so it needs less.
const ULTIMATE: Recipe = Recipe { rounds: 60, rate: 0.0005, ..MAJORITY };
const GRID: Recipe =
    Recipe { rounds: 200, games_a_round: 200, effort: 1024, whims: 1, showings: 16, rate: 0.004 };

/// How a round went.
pub struct Round {
    /// Counted from 1.
    pub round: u32,
    /// How many there will be.
    pub rounds: u32,
    /// The mean square of the network's error, on results from -1 to 1.
    pub error: f32,
}

/// The bytes of a file of weights.
pub fn train(file: WeightFile, seed: Seed, report: impl FnMut(Round)) -> Vec<u8> {
    let rng = &mut seed.rng(0, 0);
    let weights = match file {
        WeightFile::UltimateMajority => {
            let pupil = UltimatePupil::new(Variant::ULTIMATE_MAJORITY, UltimatePupil::blank(rng));
            teach(pupil, MAJORITY, rng, report)
        }
        WeightFile::Ultimate => {
            let start = WeightFile::UltimateMajority.weights();
            teach(UltimatePupil::new(Variant::ULTIMATE, start), ULTIMATE, rng, report)
        }
        WeightFile::Grid => teach(GridPupil::new(rng), GRID, rng, report),
    };
    WeightFile::bytes(&weights)
}

/// A position, and the result that the side to move can expect, from -1 to 1.
struct Example<Sight> {
    sight: Sight,
    result: f32,
}

/// A network in the form that can learn.
trait Pupil {
    type Position: Position;
    /// A position as the network sees it.
    type Sight;
    /// The form that plays.
    type Network;

    fn weights(&mut self) -> &mut Weights;

    fn network(&self) -> Self::Network;

    fn empty_board(&self, rng: &mut Rng) -> Self::Position;

    fn search(
        network: &Self::Network,
        position: &Self::Position,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis;

    /// None for a position that a search settles without the network.
    fn sight(position: &Self::Position, analysis: &Analysis) -> Option<Self::Sight>;

    /// Adds to the weights' slopes, and gives the square of its error.
    fn study(&mut self, example: &Example<Self::Sight>) -> f32;
}

fn teach(
    mut pupil: impl Pupil,
    recipe: Recipe,
    rng: &mut Rng,
    mut report: impl FnMut(Round),
) -> Vec<i16> {
    let mut examples = VecDeque::new();
    for round in 0..recipe.rounds {
        let network = pupil.network();
        let older = examples.len();
        for _ in 0..recipe.games_a_round {
            examples.extend(play(&pupil, &network, recipe, rng));
        }
        let fresh = examples.len() - older;
        let rate = recipe.rate * (1.0 - round as f32 / recipe.rounds as f32);
        let error = learn(&mut pupil, &examples, recipe.showings * fresh / BATCH, rate, rng);
        report(Round { round: round + 1, rounds: recipe.rounds, error });
        // The older games were played less well, so only the last quarter of all is kept.
        examples.drain(..3 * fresh / 4);
    }
    pupil.weights().rounded()
}

/// A position of a game, until the game's end makes it an example.
struct Pending<Sight> {
    sight: Option<Sight>,
    /// The result that its own search expects.
    found: f32,
    /// The share of its worth that is taken from what followed.
    hindsight: f32,
}

/// One game against itself.
fn play<P: Pupil>(
    pupil: &P,
    network: &P::Network,
    recipe: Recipe,
    rng: &mut Rng,
) -> Vec<Example<P::Sight>> {
    let mut position = pupil.empty_board(rng);
    let mut turns = Vec::new();
    while position.outcome().is_none() {
        let budget = &mut Budget::unlimited().with_effort(recipe.effort);
        let analysis = P::search(network, &position, rng, budget);
        let whims = if turns.len() < OPENING_PLIES { OPENING_WHIMS } else { recipe.whims };
        let is_whim = rng.percent(whims);
        let choice = rng.pick(if is_whim { position.legal_moves() } else { analysis.best });
        let next = choice.and_then(|cell| position.play(cell).ok());
        let (Some(next), Some(expected)) = (next, analysis.expected()) else { break };
        // What follows tells nothing more of a proved position, and nothing at all after a whim.
        let hindsight = if is_whim || analysis.value().is_some() { 0.0 } else { HINDSIGHT };
        let sight = P::sight(&position, &analysis);
        turns.push(Pending { sight, found: expected.result(), hindsight });
        position = next;
    }
    let mut examples = Vec::new();
    let mut later = 0.0;
    for Pending { sight, found, hindsight } in turns.into_iter().rev() {
        let result = found + hindsight * (-later - found);
        examples.extend(sight.map(|sight| Example { sight, result }));
        later = result;
    }
    examples
}

/// Gives the mean squared error.
fn learn<P: Pupil>(
    pupil: &mut P,
    examples: &VecDeque<Example<P::Sight>>,
    steps: usize,
    rate: f32,
    rng: &mut Rng,
) -> f32 {
    let mut error = 0.0;
    // The compiler then turns the loops over units into vector instructions.
    dispatch!(Level::new(), _ => for _ in 0..steps {
        for _ in 0..BATCH {
            error += pupil.study(&examples[rng.below(examples.len() as u32) as usize]);
        }
        pupil.weights().step(rate);
    });
    error / (steps * BATCH) as f32
}

/// A lead's error as a guess at a result, and how half its square grows with the lead.
#[inline(always)]
fn error_and_slope(lead: f32, result: f32) -> (f32, f32) {
    let guess = squeezed(lead);
    let room = 1.0 - guess * guess;
    (guess - result, (guess - result) * room * room.sqrt())
}

/// Adds a row, so many times over, to some sums.
#[inline(always)]
fn add<const UNITS: usize>(sums: &mut [f32; UNITS], times: f32, row: &[f32; UNITS]) {
    for unit in 0..UNITS {
        sums[unit] += times * row[unit];
    }
}
