use std::collections::HashMap;

use super::*;
use crate::engine::exact;
use crate::engine::tests::minimax;
use crate::game::{Board, Seed, Variant};

type Solver = fn(&Grid, Goal, &mut Budget) -> Analysis;

const EXACT: Solver = |grid, _, budget| exact::analyze(grid, budget);

fn empty(variant: &str) -> Grid {
    Grid::new(variant.parse().unwrap())
}

fn solve(solver: Solver, grid: &Grid) -> Analysis {
    solver(grid, Goal::EveryMove, &mut Budget::unlimited())
}

/// Unfinished positions with so many empty cells, of at most `tries` random games.
fn positions(variant: &str, empty_cells: usize, tries: u64) -> impl Iterator<Item = Grid> {
    let start = empty(variant);
    (0..tries).filter_map(move |game| {
        let mut rng = Seed(4).rng(game, empty_cells);
        (empty_cells..start.legal_moves().len()).try_fold(start, |grid, _| {
            let goes_on = |cell| grid.play(cell).unwrap().outcome().is_none();
            grid.play(rng.pick(grid.legal_moves().filter(goes_on))?).ok()
        })
    })
}

fn by_minimax(grid: &Grid) -> Analysis {
    let mut known = HashMap::new();
    let moves = grid.legal_moves().iter().map(|cell| {
        let (value, plies) = minimax(Board::Grid(grid.play(cell).unwrap()), &mut known);
        (cell, Some(Proof { value, plies: Some(plies) }))
    });
    Analysis::new(moves.collect(), Cells::default())
}

/// The forcing search must give every value, and the distances of draws and of the shortest games.
fn assert_proves(grid: &Grid, truth: &Analysis) {
    let expected = truth.moves.iter().map(|&(cell, proof)| {
        let Proof { value, plies } = proof.unwrap();
        let plies = plies.filter(|&plies| plies <= 3 || value == Value::Draw);
        (cell, Some(Proof { value, plies }))
    });
    assert_eq!(solve(analyze, grid).moves, Vec::from_iter(expected), "{grid}");
}

#[test]
fn the_empty_boards_have_their_known_values() {
    let draws = ["classic", "4x4k4", "5x4k4", "5x5k4", "5x5k5", "6x6k5", "misere", "4x4-misere"];
    let wins = ["4x3k3", "4x4k3", "6x5k4", "6x6k4"];
    let known = [(Value::Draw, &draws[..]), (Value::Win, &wins), (Value::Loss, &["4x3k3-misere"])];
    for (value, variants) in known {
        for variant in variants {
            let board = Board::Grid(empty(variant));
            let analysis = crate::engine::analyze(board, &mut Budget::unlimited());
            assert_eq!(analysis.value(), Some(value), "{variant}");
            assert!(analysis.moves.iter().all(|(_, proof)| proof.is_some()), "{variant}");
        }
    }
}

#[test]
fn only_the_centre_draws_in_misere() {
    let analysis = solve(EXACT, &empty("misere"));
    assert_eq!(Vec::from_iter(analysis.best), [Variant::MISERE.centre()]);
}

#[test]
fn both_solvers_agree_with_minimax() {
    for variant in ["classic", "4x3k3", "4x4k3", "4x4k4", "3x6k4", "5x5k4", "6x6k5", "9x8k7"] {
        for grid in (1..=8).flat_map(|empty_cells| positions(variant, empty_cells, 5)) {
            let truth = by_minimax(&grid);
            assert_eq!(solve(EXACT, &grid), truth, "{grid}");
            assert_proves(&grid, &truth);
        }
    }
}

#[test]
fn exact_agrees_with_minimax_in_misere() {
    for variant in ["misere", "4x3k3-misere", "4x4k3-misere", "4x4-misere", "5x4k4-misere"] {
        for grid in (1..=8).flat_map(|empty_cells| positions(variant, empty_cells, 5)) {
            assert!(exact::serves(&grid) && !serves(&grid));
            assert_eq!(solve(EXACT, &grid), by_minimax(&grid), "{grid}");
        }
    }
}

#[test]
fn the_forcing_search_agrees_with_exact_beyond_the_reach_of_minimax() {
    for variant in ["5x3k3", "4x4k4", "5x4k4", "5x5k4", "6x5k4", "6x6k5"] {
        for grid in (11..=14).flat_map(|empty_cells| positions(variant, empty_cells, 5)) {
            assert_proves(&grid, &solve(EXACT, &grid));
        }
    }
}

#[test]
fn a_search_that_is_cut_short_keeps_to_its_effort_and_to_the_truth() {
    for (solver, variant) in [(analyze as Solver, "6x5k4"), (EXACT, "4x3k3-misere")] {
        let grid = empty(variant);
        let truth = solve(solver, &grid);
        for effort in [0, 1024, 8192, 65_536] {
            let budget = &mut Budget::unlimited().with_effort(effort);
            budget.share(if effort == 0 { 0.0 } else { 1.0 }, |budget| {
                let moves = solver(&grid, Goal::EveryMove, budget).moves;
                assert!(moves.iter().all(|&(cell, it)| it.is_none() || it == truth.proof(cell)));
            });
            assert!(budget.nodes() <= effort);
        }
    }
}

#[test]
fn one_move_is_a_win_in_one_or_else_a_fork() {
    let best = |position| {
        let grid = Grid::parse("6x6k4".parse().unwrap(), position).unwrap();
        let best = analyze(&grid, Goal::OneMove, &mut Budget::unlimited()).best;
        Vec::from_iter(best.iter().map(|cell| cell.to_string()))
    };
    assert_eq!(best("XXX.../....../..XX../....../O....O/O.O..O"), ["d1"]);
    assert_eq!(best("....../....../..XX../....../....../O....O"), ["b3", "e3"]);
}

#[test]
fn one_move_stops_at_the_first_win() {
    let budget = &mut Budget::unlimited().with_effort(20_000);
    assert_eq!(analyze(&empty("6x6k4"), Goal::OneMove, budget).value(), Some(Value::Win));
    assert!(budget.nodes() < 20_000);
}

#[test]
fn every_size_is_searched_or_declined_without_a_panic() {
    for (columns, rows) in [(3, 15), (15, 4), (8, 8), (9, 7), (15, 15)] {
        for k in 3..=columns.max(rows) {
            for empty_cells in [1, 20, 45, 64, 65] {
                for grid in positions(&format!("{columns}x{rows}k{k}"), empty_cells, 1) {
                    for solver in [analyze as Solver, EXACT] {
                        let budget = &mut Budget::unlimited().with_effort(256);
                        let moves = solver(&grid, Goal::EveryMove, budget).moves;
                        assert_eq!(moves.len(), grid.legal_moves().len());
                    }
                }
            }
        }
    }
}
