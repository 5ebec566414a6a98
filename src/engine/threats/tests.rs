use std::collections::HashMap;

use fearless_simd::Level;

use super::fours::win_by_fours;
use super::*;
use crate::engine::tests::minimax;
use crate::engine::{Notes, Proof, completing_cells, forcing};
use crate::game::{Board, Mark, Outcome, Seed, Variant};

fn searched(grid: &Grid, effort: u64, seed: u64) -> Analysis {
    searched_with(&mut None, grid, effort, seed)
}

fn searched_with(kept: &mut Option<Seen>, grid: &Grid, effort: u64, seed: u64) -> Analysis {
    let budget = &mut Budget::unlimited().with_effort(effort);
    analyze(grid, grid.legal_moves(), Goal::OneMove, kept, &mut Seed(seed).rng(0, 0), budget)
}

/// The unfinished positions of a game between two `medium` players, who leave spare fours about.
fn weak_game(variant: &str, seed: u64) -> impl Iterator<Item = Grid> {
    let next = move |grid: &Grid| {
        let rng = &mut Seed(seed).rng(1, grid.legal_moves().len());
        let budget = &mut Budget::unlimited();
        let level = crate::engine::Level::Medium;
        grid.play(level.choose(Board::Grid(*grid), &mut Notes::default(), rng, budget)?).ok()
    };
    let start = random_game(variant, seed).nth(6);
    std::iter::successors(start, next).filter(|grid| grid.outcome().is_none())
}

fn after(grid: Grid, moves: &[Cell]) -> Grid {
    moves.iter().fold(grid, |grid, &cell| grid.play(cell).unwrap())
}

/// The unfinished positions of a random game.
fn random_game(variant: &str, seed: u64) -> impl Iterator<Item = Grid> {
    let mut rng = Seed(seed).rng(0, 0);
    let start = Grid::new(variant.parse().unwrap());
    let next = move |grid: &Grid| grid.play(rng.pick(grid.legal_moves())?).ok();
    std::iter::successors(Some(start), next).filter(|grid| grid.outcome().is_none())
}

fn cells(names: &str) -> impl Iterator<Item = Cell> {
    names.split(' ').map(|name| name.parse().unwrap())
}

/// A position of gomoku from the moves of each side.
fn gomoku(x: &str, o: &str) -> Grid {
    let mut sides = [cells(x), cells(o)];
    let moves = (0..).map_while(|ply| sides[ply % 2].next());
    moves.fold(Grid::new(Variant::GOMOKU), |grid, cell| grid.play(cell).unwrap())
}

#[test]
fn a_field_follows_its_moves_and_knows_every_threat() {
    for variant in ["3x3", "7x6k4", "15x3k3", "gomoku", "14x15k8", "15x15k15"] {
        let grids = Vec::from_iter(random_game(variant, 6));
        let mut field = Field::new(&grids[0]);
        for pair in grids.windows(2) {
            let grid = pair[1];
            field.play((pair[0].empty_cells() - grid.empty_cells()).iter().next().unwrap());
            let fresh = Field::new(&grid);
            let same = |cell| field.patterns(cell) == fresh.patterns(cell);
            assert!(grid.variant().cells().iter().all(same), "{grid}");
            assert_eq!(field.near(), fresh.near(), "{grid}");
            assert_eq!(field.key(), fresh.key(), "{grid}");
            for mark in Mark::BOTH {
                assert_eq!(field.wins(mark), completing_cells(&grid, mark), "{grid}");
                assert_eq!(field.fours(mark), fresh.fours(mark), "{grid}");
            }
            if field.wins(grid.turn()).is_empty() {
                let threats = |cell| completing_cells(&grid.play(cell).unwrap(), grid.turn()).len();
                let making = |least| grid.legal_moves().filter(|cell| threats(cell) >= least);
                assert_eq!(field.fours(grid.turn()), making(1), "{grid}");
                assert_eq!(field.forks(grid.turn()), making(2), "{grid}");
            }
        }
    }
}

#[test]
fn any_instructions_give_the_same_analysis() {
    let analyzed = |network: &Network, grid: &Grid| {
        let budget = &mut Budget::unlimited().with_effort(1000);
        let rng = &mut Seed(0).rng(0, 0);
        analyze_with(network, grid, grid.legal_moves(), Goal::OneMove, &mut None, rng, budget)
    };
    let plain = Network::load(Level::fallback());
    for grid in random_game("gomoku", 7).step_by(5).take(12) {
        assert_eq!(analyzed(&plain, &grid), analyzed(Network::trained(), &grid), "{grid}");
    }
}

#[test]
fn wins_in_one_and_forced_blocks_need_no_budget() {
    let variants =
        "3x3 4x4 3x15k3 15x3k7 7x6k4 9x9k6 12x5k5 gomoku 15x15k3 15x15k8 15x4k15 15x15k15";
    let mut won = 0;
    let mut blocked = 0;
    for (variant, seed) in variants.split(' ').flat_map(|name| [(name, 1), (name, 2)]) {
        for (grid, effort) in random_game(variant, seed).zip([0, 0, 300].into_iter().cycle()) {
            let [wins, blocks] =
                [grid.turn(), grid.turn().opponent()].map(|mark| completing_cells(&grid, mark));
            let analysis = searched(&grid, effort, seed);
            let proved = |value, plies| {
                let proof = Some(Proof { value, plies: Some(plies) });
                grid.legal_moves().filter(|cell| analysis.proof(cell) == proof)
            };
            assert!(analysis.moves.iter().map(|it| it.0).eq(grid.legal_moves()), "{grid}");
            assert!(!analysis.best.is_empty(), "{grid}");
            assert_eq!(proved(Value::Win, 1), wins, "{grid}");
            if !wins.is_empty() {
                won += 1;
                assert_eq!(analysis.best, wins, "{grid}");
            } else if blocks.len() == 1 {
                blocked += 1;
                assert_eq!(analysis.best, blocks, "{grid}");
                assert_eq!(proved(Value::Loss, 2), grid.legal_moves() - blocks, "{grid}");
            }
        }
    }
    assert!(won > 50 && blocked > 50, "{won} {blocked}");
}

#[test]
fn every_proof_agrees_with_minimax() {
    let mut seen = HashMap::new();
    for variant in ["3x3", "4x3k3", "4x4k3", "4x4k4", "5x3k3", "5x4k4", "5x5k4", "6x3k4", "6x5k5"] {
        for seed in 0..40 {
            let mut known = HashMap::new();
            for grid in random_game(variant, seed).filter(|grid| grid.legal_moves().len() <= 9) {
                for (cell, proof) in searched(&grid, 1000, seed).moves {
                    let Some(proof) = proof else { continue };
                    let (value, plies) = minimax(Board::Grid(grid.play(cell).unwrap()), &mut known);
                    assert_eq!(proof.value, value, "{grid} {cell}");
                    assert!(proof.plies.is_none_or(|it| it == plies), "{grid} {cell}");
                    *seen.entry((value.name(), proof.plies)).or_insert(0) += 1;
                }
            }
        }
    }
    for kind in [("win", Some(5)), ("loss", Some(4)), ("loss", Some(6)), ("draw", None)] {
        assert!(seen.contains_key(&kind), "{seen:?}");
    }
}

#[test]
fn a_long_win_is_proved_and_played_out() {
    let mut grid = gomoku(
        "f3 h3 i3 g4 m4 f5 h5 m5 h6 i6 j6 e7 g7 k7 l7 f8 k8 d9 h9 l9 g10 h10 \
         j10 k10 h11 i11 m11 i12 k14",
        "e2 j3 i4 i5 j5 k5 l5 e6 g6 k6 f7 h7 i7 j7 e8 i8 j8 m8 f9 g9 \
         i9 j9 k9 d10 i10 l10 j11 h12 j13",
    );
    let mut plies = 0;
    while grid.outcome().is_none() {
        let analysis = searched(&grid, 20_000, 0);
        let value = if grid.turn() == Mark::X { Value::Win } else { Value::Loss };
        assert_eq!(analysis.value(), Some(value), "{grid}");
        grid = grid.play(analysis.best.iter().next().unwrap()).unwrap();
        plies += 1;
    }
    assert_eq!(grid.outcome(), Some(Outcome::Win(Mark::X)));
    assert!(plies >= 9, "{plies}");
}

fn has_win_by_fours(grid: &Grid) -> bool {
    win_by_fours(&Field::new(grid), &mut Budget::unlimited()) != Ok(None)
}

#[test]
fn a_win_by_fours_is_prevented() {
    // X threatens h8, which makes a four across and an open three down.
    let grid = gomoku("e8 f8 g8 h9 h10", "d8 a1 o1 a15");
    assert_eq!(searched(&grid, 5000, 0).proof(Cell::at(14, 14)).unwrap().value, Value::Loss);
    for seed in 0..5 {
        let defence = searched(&grid, 5000, seed).best.iter().next().unwrap();
        assert!(!has_win_by_fours(&grid.play(defence).unwrap()), "{defence}");
    }
}

#[test]
fn a_counter_four_refutes_an_attack() {
    let four_three = |o| searched(&gomoku("e8 f8 g8 h9 h10", o), 5000, 0).proof(Cell::at(7, 7));
    assert_eq!(four_three("d8 a1 o1 a15 o15"), Some(Proof { value: Value::Win, plies: Some(5) }));
    // Now the block in i8 makes a four of O's own, so X needs threes, and longer.
    assert!(!has_win_by_fours(&gomoku("e8 f8 g8 h9 h10", "d8 i4 i5 i6 o15")));
    assert_eq!(four_three("d8 i4 i5 i6 o15").and_then(|proof| proof.plies), None);
    // And here it makes two.
    let refuted = searched(
        &gomoku("e8 f8 g8 h9 h10", "d8 i5 i6 i7 o15").play(Cell::at(7, 7)).unwrap(),
        5000,
        0,
    );
    assert_eq!(refuted.value(), Some(Value::Win));
}

#[test]
fn the_choice_is_a_candidate() {
    let rng = &mut Seed(3).rng(0, 0);
    for grid in random_game("9x9k5", 3) {
        let candidates = (0..3).filter_map(|_| rng.pick(grid.legal_moves())).collect();
        let analysis = analyze(
            &grid,
            candidates,
            Goal::OneMove,
            &mut None,
            rng,
            &mut Budget::unlimited().with_effort(500),
        );
        assert!(analysis.value().is_some() || (analysis.best & candidates).len() == 1, "{grid}");
    }
}

#[test]
fn the_first_move_is_near_the_centre() {
    for variant in ["15x15k3", "15x15k4", "gomoku", "15x4k4", "15x15k15"] {
        let grid = Grid::new(variant.parse().unwrap());
        for cell in (0..4).flat_map(|seed| searched(&grid, 3000, seed).best) {
            assert!(steps_from_centre(&grid, cell) <= 2, "{variant} {cell}");
        }
    }
}

#[test]
fn only_the_seed_varies_the_choice() {
    let choices =
        || [0, 1, 2, 3].map(|seed| searched(&Grid::new(Variant::GOMOKU), 2000, seed).best);
    let first = choices();
    assert_eq!(first, choices());
    assert!(first.iter().any(|&choice| choice != first[0]));
}

#[test]
fn more_effort_wins_more_games() {
    let wins = (0..8).filter(|&game| {
        let mut grid = random_game("gomoku", game / 2).nth(4).unwrap();
        let strong = Mark::after(game as usize);
        while grid.outcome().is_none() {
            let effort = if grid.turn() == strong { 8000 } else { 0 };
            grid = grid.play(searched(&grid, effort, game).best.iter().next().unwrap()).unwrap();
        }
        grid.outcome() == Some(Outcome::Win(strong))
    });
    assert!(wins.count() >= 7);
}

/// The result when both sides search each move with this effort.
fn played_out(mut grid: Grid, effort: u64) -> Outcome {
    loop {
        if let Some(outcome) = grid.outcome() {
            return outcome;
        }
        grid = grid.play(searched(&grid, effort, 0).best.iter().next().unwrap()).unwrap();
    }
}

#[test]
fn an_attack_that_the_defenders_fours_refute_is_not_chosen() {
    let grid =
        gomoku("g9 i9 j9 g8 h8 f7 i7 i5 f4 j6 e8 h5", "f10 h10 h9 j8 k8 g7 f6 i6 j4 k5 i8 g6");
    let analysis = searched(&grid, 200_000, 0);
    assert_eq!(analysis.best, cells("h6").collect());
    assert_eq!(played_out(grid, 50_000), Outcome::Win(Mark::X));
}

#[test]
fn every_win_by_threes_holds_when_it_is_played_out() {
    let mut claims = 0;
    for grid in (0..150).flat_map(|seed| weak_game("9x9k5", seed)) {
        if !has_win_by_fours(&grid) && searched(&grid, 300, 0).value() == Some(Value::Win) {
            claims += 1;
            assert_eq!(played_out(grid, 10_000), Outcome::Win(grid.turn()), "{grid}");
        }
    }
    assert!(claims > 50, "{claims}");
}

#[test]
fn every_proof_agrees_with_the_forcing_search_and_every_won_line_wins() {
    let mut long_wins = 0;
    for variant in ["5x5k4", "6x5k4", "6x6k4", "7x6k4", "7x7k5"] {
        // One table meets every game, as a bot's does.
        let kept = &mut None;
        for grid in (0..12).flat_map(|seed| weak_game(variant, seed)) {
            let found = searched_with(kept, &grid, 3000, 0);
            let budget = &mut Budget::unlimited().with_effort(30_000);
            let exact = forcing::analyze(&grid, Goal::EveryMove, budget);
            for cell in grid.legal_moves() {
                if let (Some(ours), Some(theirs)) = (found.value_of(cell), exact.value_of(cell)) {
                    assert_eq!(ours, theirs, "{grid} {cell}");
                }
            }
            if found.value() == Some(Value::Win) && exact.value().is_some() {
                let end = after(grid, &found.line).outcome();
                assert!(end.is_none_or(|it| it == Outcome::Win(grid.turn())), "{grid}");
                long_wins += usize::from(found.line.len() >= 7);
            }
        }
    }
    assert!(long_wins > 30, "{long_wins}");
}

#[test]
fn a_double_three_wins_in_five_unless_the_defenders_fours_break_it() {
    let double_three = |o| searched(&gomoku("f8 g8 h9 h10", o), 20_000, 0);
    let won = double_three("a1 o1 a15 o15");
    let best = won.best.iter().next().unwrap();
    assert_eq!(won.proof(best), Some(Proof { value: Value::Win, plies: Some(5) }));
    assert_eq!(won.line.len(), 5);
    // After h8, O makes a four in e8 that also stops the three across, and then stops the other.
    let grid = gomoku("f8 g8 h9 h10 e3 h8", "e4 e5 e6 a15 o15");
    let defended = searched(&grid, 20_000, 0);
    assert_ne!(defended.value_of(Cell::at(4, 7)), Some(Value::Loss));
    assert_eq!(defended.value_of(Cell::at(7, 6)), Some(Value::Loss));
}

#[test]
fn a_kept_table_has_a_proof_at_once_that_a_new_one_must_search_for() {
    let mut remembered = 0;
    for grid in (0..6).flat_map(|seed| weak_game("gomoku", seed)) {
        let kept = &mut None;
        let found = searched_with(kept, &grid, 5000, 0);
        if found.value() == Some(Value::Win) && found.line.len() > 9 {
            let later = after(grid, &found.line[..2]);
            let budget = &mut Budget::unlimited().with_effort(100);
            let rng = &mut Seed(0).rng(0, 0);
            let next = Cells::default().with(found.line[2]);
            let mut value =
                |kept| analyze(&later, next, Goal::EveryMove, kept, rng, budget).value();
            assert_eq!(value(kept), Some(Value::Win), "{later}");
            remembered += usize::from(searched(&later, 100, 0).value().is_none());
        }
    }
    assert!(remembered >= 3, "{remembered}");
}

#[test]
fn a_mark_has_the_patterns_that_its_cell_had_just_before() {
    for variant in ["3x3", "7x6k4", "gomoku"] {
        let grids = Vec::from_iter(random_game(variant, 2));
        for pair in grids.windows(2) {
            let cell = (pair[0].empty_cells() - pair[1].empty_cells()).iter().next().unwrap();
            let [before, after] = [&pair[0], &pair[1]].map(Field::new);
            assert_eq!(after.patterns_under(cell), before.patterns(cell), "{} {cell}", pair[1]);
        }
    }
}
