use super::*;
use crate::engine::mcts::features::{self, VIEWS};
use crate::engine::mcts::network::{ONE, UNITS};

const BRIEF: Recipe = Recipe { rounds: 3, games_a_round: 8, effort: 40, rate: 0.003, ..MAJORITY };
const BRIEF_GRID: Recipe = Recipe { variant: Variant::GOMOKU, ..BRIEF };
const FORWARDS: Crew = |count, job| {
    for number in 0..count {
        job(number);
    }
};
const BACKWARDS: Crew = |count, job| FORWARDS(count, &|number| job(count - 1 - number));

/// The weights, and each round's error.
fn taught(pupil: impl Pupil, recipe: Recipe, seed: u64, crew: Crew) -> (Vec<i16>, Vec<f32>) {
    let mut errors = Vec::new();
    let weights = teach(pupil, recipe, Seed(seed), crew, |it| errors.push(it.error));
    (weights, errors)
}

fn ultimate_pupil() -> UltimatePupil {
    UltimatePupil::new(UltimatePupil::blank(&mut Seed(1).rng(0, 0)))
}

fn grid_pupil() -> GridPupil {
    GridPupil::new(&mut Seed(1).rng(0, 0))
}

#[test]
fn only_the_seed_varies_the_weights() {
    let ultimate = |seed, crew| taught(ultimate_pupil(), BRIEF, seed, crew);
    assert_eq!(ultimate(1, FORWARDS), ultimate(1, BACKWARDS));
    assert_ne!(ultimate(1, FORWARDS), ultimate(2, FORWARDS));
    let grid = |seed, crew| taught(grid_pupil(), BRIEF_GRID, seed, crew);
    assert_eq!(grid(1, FORWARDS), grid(1, BACKWARDS));
    assert_ne!(grid(1, FORWARDS), grid(2, FORWARDS));
}

#[test]
fn study_brings_a_pupils_guesses_close_to_its_games() {
    fn check<P: Pupil>(mut pupil: P, recipe: Recipe) {
        let rng = &mut Seed(2).rng(0, 0);
        let network = pupil.network();
        let examples = (0..4).flat_map(|_| play::<P>(&network, recipe, rng)).collect();
        let [before, _, after] =
            [1, 60, 1].map(|steps| learn(&mut pupil, &examples, steps, 0.003, rng));
        assert!(after < before / 2.0, "{before} {after}");
    }
    check(ultimate_pupil(), BRIEF);
    check(grid_pupil(), BRIEF_GRID);
}

#[test]
fn the_files_fit_their_networks_and_are_small() {
    let [majority, ultimate, grid] = WeightFile::ALL.map(WeightFile::weights);
    assert_eq!(majority.len(), ultimate_pupil().weights().values.len());
    assert_eq!(ultimate.len(), majority.len());
    assert_eq!(grid.len(), grid_pupil().weights().values.len());
    assert!(WeightFile::bytes(&[majority, ultimate, grid].concat()).len() <= 500_000);
}

#[test]
fn no_lead_in_ultimate_can_overflow() {
    for weights in [WeightFile::UltimateMajority, WeightFile::Ultimate].map(WeightFile::weights) {
        for board in (0..9).map(Some).chain([None]) {
            let row = features::Prospects { board, gains: 0, safe_moves: 0 }.output_row();
            let sum: i64 =
                weights[row * UNITS..][..UNITS].iter().map(|&it| i64::from(it).abs()).sum();
            assert!(VIEWS as i64 * sum * i64::from(ONE).pow(2) < i32::MAX.into(), "{board:?}");
        }
    }
}
