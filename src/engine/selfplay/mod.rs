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
use std::sync::{Mutex, OnceLock, PoisonError};

use fearless_simd::{Level, dispatch};

use super::expected::squeezed;
use super::weights::WeightFile;
use super::{Analysis, Budget, Notes};
use crate::game::{Position, Rng, Seed, Variant};
use adam::Weights;
use grid::GridPupil;
use ultimate::UltimatePupil;

/// The examples that make one step of learning.
const BATCH: usize = 512;
/// The first moves of a game, which a recipe may vary more than the rest.
const OPENING_PLIES: usize = 6;

/// In each round the network plays some games, while its next form learns from the earlier ones.
#[derive(Clone, Copy)]
struct Recipe {
    variant: Variant,
    rounds: u32,
    games_a_round: usize,
    /// The effort for each move. It starts at a quarter of this, and rises to it by the end.
    effort: u64,
    /// How often a move in the opening is made at random, in percent, so that games differ.
    opening_whims: u32,
    /// The same for a later move, so that poor positions are learnt too.
    whims: u32,
    /// How much a position's worth is taken from what followed, and not from its own search.
    hindsight: f32,
    /// How many times each example is shown, on average.
    showings: usize,
    /// How fast it learns at first. That falls to nothing by the end.
    rate: f32,
}

const MAJORITY: Recipe = Recipe {
    variant: Variant::ULTIMATE_MAJORITY,
    rounds: 400,
    games_a_round: 700,
    effort: 120,
    opening_whims: 35,
    whims: 6,
    hindsight: 0.5,
    showings: 8,
    rate: 0.001,
};
/// It starts from the majority game's weights, so it needs less.
const ULTIMATE: Recipe =
    Recipe { variant: Variant::ULTIMATE, rounds: 60, rate: 0.0005, ..MAJORITY };
const GRID: Recipe = Recipe {
    variant: Variant::GOMOKU,
    rounds: 300,
    games_a_round: 260,
    effort: 1800,
    opening_whims: 3,
    whims: 1,
    hindsight: 0.7,
    showings: 10,
    rate: 0.004,
};

/// Does a job for each number below a count, in any order and on as many cores as it likes.
pub type Crew = fn(usize, &(dyn Fn(usize) + Sync));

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
pub fn train(file: WeightFile, seed: Seed, crew: Crew, report: impl FnMut(Round)) -> Vec<u8> {
    let rng = &mut seed.rng(0, 0);
    let weights = match file {
        WeightFile::UltimateMajority => {
            teach(UltimatePupil::new(UltimatePupil::blank(rng)), MAJORITY, seed, crew, report)
        }
        WeightFile::Ultimate => {
            let pupil = UltimatePupil::new(WeightFile::UltimateMajority.weights());
            teach(pupil, ULTIMATE, seed, crew, report)
        }
        WeightFile::Grid => teach(GridPupil::new(rng), GRID, seed, crew, report),
    };
    WeightFile::bytes(&weights)
}

/// A position, and the result that the side to move can expect, from -1 to 1.
struct Example<Sight> {
    sight: Sight,
    result: f32,
}

/// A network in the form that can learn.
trait Pupil: Send {
    type Position: Position;
    /// A position as the network sees it.
    type Sight: Send + Sync;
    /// The form that plays.
    type Network: Sync;

    fn weights(&mut self) -> &mut Weights;

    fn network(&self) -> Self::Network;

    /// Where a game starts.
    fn opening(network: &Self::Network, variant: Variant, rng: &mut Rng) -> Self::Position;

    fn search(
        network: &Self::Network,
        position: &Self::Position,
        notes: &mut Notes,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis;

    /// None for a position that a search settles without the network.
    fn sight(position: &Self::Position, analysis: &Analysis) -> Option<Self::Sight>;

    /// Adds to the weights' slopes, and gives the square of its error.
    fn study(&mut self, example: &Example<Self::Sight>) -> f32;
}

fn teach<P: Pupil>(
    mut pupil: P,
    recipe: Recipe,
    seed: Seed,
    crew: Crew,
    mut report: impl FnMut(Round),
) -> Vec<i16> {
    let mut examples = VecDeque::new();
    let mut steps = 0;
    for round in 0..recipe.rounds {
        let done = round as f32 / recipe.rounds as f32;
        let effort = (recipe.effort as f32 * (0.25 + 0.75 * done)) as u64;
        let network = pupil.network();
        let learning = Mutex::new(&mut pupil);
        let error = OnceLock::new();
        let games = Vec::from_iter((0..recipe.games_a_round).map(|_| OnceLock::new()));
        // Each job has its own random numbers, so their order doesn't matter. The first is to learn.
        crew(1 + games.len(), &|job| {
            let rng = &mut seed.rng(u64::from(round + 1) << 32 | job as u64, 0);
            if let Some(game) = job.checked_sub(1) {
                games[game].get_or_init(|| play::<P>(&network, Recipe { effort, ..recipe }, rng));
            } else {
                let mut pupil = learning.lock().unwrap_or_else(PoisonError::into_inner);
                error.get_or_init(|| {
                    learn(*pupil, &examples, steps, recipe.rate * (1.0 - done), rng)
                });
            }
        });
        report(Round {
            round: round + 1,
            rounds: recipe.rounds,
            error: error.into_inner().unwrap_or_default(),
        });
        let fresh = Vec::from_iter(games.into_iter().filter_map(OnceLock::into_inner).flatten());
        steps = recipe.showings * fresh.len() / BATCH;
        // The older games were played less well, so only the last third of all is kept.
        examples.drain(..examples.len().min(2 * fresh.len() / 3));
        examples.extend(fresh);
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
fn play<P: Pupil>(network: &P::Network, recipe: Recipe, rng: &mut Rng) -> Vec<Example<P::Sight>> {
    let mut position = P::opening(network, recipe.variant, rng);
    let notes = &mut Notes::default();
    let mut turns = Vec::new();
    while position.outcome().is_none() {
        let budget = &mut Budget::unlimited().with_effort(recipe.effort);
        let analysis = P::search(network, &position, notes, rng, budget);
        let whims = if turns.len() < OPENING_PLIES { recipe.opening_whims } else { recipe.whims };
        let is_whim = rng.percent(whims);
        let choice = rng.pick(if is_whim { position.legal_moves() } else { analysis.best });
        let next = choice.and_then(|cell| position.play(cell).ok());
        let (Some(next), Some(expected)) = (next, analysis.expected()) else { break };
        // What follows tells nothing more of a proved position, and nothing at all after a whim.
        let sight = P::sight(&position, &analysis);
        let hindsight = if is_whim || analysis.value().is_some() {
            0.0
        } else if sight.is_none() {
            // A forced move is hardly searched.
            1.0
        } else {
            recipe.hindsight
        };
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
    error / (steps * BATCH).max(1) as f32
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
