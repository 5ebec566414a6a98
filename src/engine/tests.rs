use std::collections::{HashMap, HashSet};

use super::*;
use crate::game::testing::{classic, classic_positions, random_positions};
use crate::game::{Cells, Mark, Outcome, Variant};

/// The value and length of the game after a move, by plain minimax.
pub fn minimax(after: Board, known: &mut HashMap<Board, (Value, u8)>) -> (Value, u8) {
    if let Some(outcome) = after.outcome() {
        return (Value::of(outcome, after.turn().opponent()), 1);
    }
    if let Some(&result) = known.get(&after) {
        return result;
    }
    let replies = after.legal_moves().iter().map(|cell| minimax(after.play(cell).unwrap(), known));
    let haste =
        |&(value, plies): &(Value, u8)| (value, if value == Value::Win { !plies } else { plies });
    let (value, plies) = replies.max_by_key(haste).unwrap();
    *known.entry(after).or_insert((value.reversed(), plies + 1))
}

fn choices(level: Level, board: Board) -> Cells {
    let choose = |seed| {
        level.choose(
            board,
            &mut Notes::default(),
            &mut Seed(seed).rng(1, 0),
            &mut Budget::unlimited(),
        )
    };
    (0..120).filter_map(choose).collect()
}

#[test]
fn the_random_stream_is_pinned() {
    let mut rng = Seed(1).rng(2, 3);
    assert_eq!([(); 4].map(|()| rng.below(1000)), [636, 444, 729, 274]);
}

#[test]
fn every_classic_move_has_its_minimax_value_and_distance() {
    let mut known = HashMap::new();
    for board in classic_positions() {
        let expected = board.legal_moves().iter().map(|cell| {
            let (value, plies) = minimax(board.play(cell).unwrap(), &mut known);
            (cell, Some(Proof { value, plies: Some(plies) }))
        });
        assert_eq!(solved(board).unwrap().moves, Vec::from_iter(expected), "{board}");
    }
}

#[test]
fn best_plays_all_of_the_quickest_wins_and_slowest_losses_and_nothing_else() {
    let mut known = HashMap::new();
    for board in classic_positions().into_iter().filter(|board| board.outcome().is_none()) {
        let (value, plies) = minimax(board, &mut known);
        let ideal = board.legal_moves().iter().filter(|&cell| {
            minimax(board.play(cell).unwrap(), &mut known) == (value.reversed(), plies - 1)
        });
        assert_eq!(choices(Level::BEST, board), ideal.collect(), "{board}");
    }
}

#[test]
fn best_never_loses_in_either_seat() {
    for seat in Mark::BOTH {
        let mut reached = HashSet::from([Board::new(Variant::CLASSIC)]);
        while !reached.is_empty() {
            assert!(
                reached.iter().all(|board| board.outcome() != Some(Outcome::Win(seat.opponent())))
            );
            let moves = |board: Board| {
                if board.turn() == seat { choices(Level::BEST, board) } else { board.legal_moves() }
            };
            let next = reached
                .iter()
                .flat_map(|&board| moves(board).iter().flat_map(move |cell| board.play(cell)));
            reached = next.collect();
        }
    }
}

#[test]
fn best_wins_at_once_and_sees_forks() {
    let numbers = |moves| {
        Vec::from_iter(
            choices(Level::BEST, classic(moves).position())
                .iter()
                .map(|cell| cell.place_of_nine() + 1),
        )
    };
    assert_eq!(numbers("135427"), [8, 9]);
    assert_eq!(numbers("856"), [3, 7, 9]);
}

#[test]
fn medium_takes_every_win_and_block_and_sees_no_further() {
    for board in classic_positions() {
        let Board::Grid(grid) = board else { unreachable!() };
        let [wins, blocks] =
            [grid.turn(), grid.turn().opponent()].map(|mark| completing_cells(&grid, mark));
        let expected = [wins, blocks].into_iter().find(|cells| !cells.is_empty());
        assert_eq!(choices(Level::Medium, board), expected.unwrap_or(board.legal_moves()));
    }
}

#[test]
fn hard_takes_every_win_and_every_block_that_helps() {
    let mut blocked = 0;
    for board in classic_positions() {
        let Board::Grid(grid) = board else { unreachable!() };
        let wins = completing_cells(&grid, grid.turn());
        let blocks = completing_cells(&grid, grid.turn().opponent());
        if !wins.is_empty() {
            assert_eq!(choices(Level::Hard, board), wins, "{board}");
        } else if blocks.len() == 1 {
            // Against two threats every move loses as soon, so any will do.
            assert_eq!(choices(Level::Hard, board), blocks, "{board}");
            blocked += 1;
        }
    }
    assert!(blocked > 500, "{blocked}");
}

/// Of 2,000 games, the percentage that X wins.
fn x_wins(x: Level, o: Level) -> usize {
    let wins = (0..2000).filter(|&game| {
        let mut board = Board::new(Variant::CLASSIC);
        for (ply, level) in [x, o].into_iter().cycle().enumerate() {
            let rng = &mut Seed(7).rng(game, ply);
            let Some(cell) =
                level.choose(board, &mut Notes::default(), rng, &mut Budget::unlimited())
            else {
                break;
            };
            board = board.play(cell).unwrap();
        }
        board.outcome() == Some(Outcome::Win(Mark::X))
    });
    wins.count() / 20
}

#[test]
fn each_level_loses_clearly_less_often_than_the_one_before() {
    let losses = [Level::Random, Level::Easy, Level::Medium, Level::Hard]
        .map(|level| x_wins(Level::BEST, level));
    assert!(losses.windows(2).all(|pair| pair[0] >= pair[1] + 7) && losses[3] > 5, "{losses:?}");
    assert!(x_wins(Level::Medium, Level::Easy) > 55);
}

#[test]
fn a_line_starts_with_the_first_best_move_and_runs_to_a_proved_end() {
    let variants = "classic misere 4x4k3 6x5k4 4x4k3-misere 5x5k3-misere 9x9k4 gomoku ultimate ultimate-majority";
    for variant in variants.split(' ') {
        let mut decided = 0;
        for seed in 0..4 {
            let unfinished =
                random_positions(variant, seed).into_iter().filter(|it| it.outcome().is_none());
            for board in unfinished.rev().step_by(3).take(6) {
                let budget = &mut Budget::unlimited().with_effort(5_000);
                let analysis = analyze(board, budget);
                let first = analysis.best.iter().next().unwrap();
                let line = expected_line(board, &analysis, first, budget.nodes());
                assert_eq!(line[0], first, "{variant} {board}");
                let end = line.iter().fold(board, |board, &cell| board.play(cell).unwrap());
                if matches!(analysis.value(), Some(Value::Win | Value::Loss)) {
                    let value = end.outcome().map(|outcome| Value::of(outcome, board.turn()));
                    assert_eq!(value, analysis.value(), "{variant} {board}");
                    let plies = analysis.proof(first).unwrap().plies;
                    assert!(
                        plies.is_none_or(|it| usize::from(it) == line.len()),
                        "{variant} {board}"
                    );
                    decided += 1;
                }
            }
        }
        assert!(decided > 0, "{variant}");
    }
}

#[test]
fn a_lost_side_still_plays_beside_the_marks() {
    // With four in a row on so large a board, X's first move wins.
    for moves in ["d4", "e5", "e5 a9 e4", "d4 i9 e5"] {
        let cells = moves.split(' ').map(|name| name.parse().unwrap());
        let board =
            cells.fold(Board::new("9x9k4".parse().unwrap()), |it, cell| it.play(cell).unwrap());
        let analysis = analyze(board, &mut Budget::unlimited().with_effort(100_000));
        assert_eq!(analysis.value(), Some(Value::Loss), "{board}");
        assert_eq!(analysis.best.len(), 1, "{board}");
        assert_eq!(analysis.best - glance::casual(board, true), Cells::default(), "{board}");
    }
}

#[test]
fn a_lost_side_still_blocks() {
    for (moves, blocks) in
        [("h8 h9 i8 i9 j8 a1 k8", "g8 l8"), ("f8 a1 g8 o1 h9 a15 h10 o15 h8", "e8 i8 h7 h11")]
    {
        let cells = moves.split(' ').map(|name| name.parse().unwrap());
        let board = cells.fold(Board::new(Variant::GOMOKU), |it, cell| it.play(cell).unwrap());
        let blocks: Cells = blocks.split(' ').map(|name| name.parse().unwrap()).collect();
        assert_eq!(choices(Level::BEST, board) - blocks, Cells::default(), "{board}");
    }
}
