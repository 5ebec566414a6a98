use super::*;
use crate::game::testing::{forces, random_positions};

#[test]
fn it_agrees_with_trying_every_move() {
    let variants = ["classic", "4x4k3", "4x4k4", "5x4k4", "ultimate", "ultimate-majority"];
    let mut found = 0;
    for (variant, seed) in variants.into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed))) {
        for board in random_positions(variant, seed).into_iter().rev().take(7) {
            for plies in 1..=6 {
                let moves =
                    |value| board.legal_moves().filter(|it| forces(value, board, it, plies));
                assert_eq!(quick_losses(board, plies), moves(Value::Loss), "{board} {plies}");
                assert_eq!(quick_wins(board, plies), moves(Value::Win), "{board} {plies}");
                found += quick_wins(board, plies).len();
            }
        }
    }
    assert!(found > 500);
}

#[test]
fn a_long_win_holds_against_every_defence() {
    let mut long = 0;
    for (variant, seeds) in [("5x4k4", 60), ("ultimate", 60)] {
        for board in (0..seeds).flat_map(|seed| random_positions(variant, seed)) {
            if board.outcome().is_some() {
                continue;
            }
            let budget = &mut Budget::unlimited().with_effort(5_000);
            let Some(Attack { cells, plies: 7 }) = quickest_attack(board, 7, budget) else {
                continue;
            };
            let first = cells.iter().next().unwrap();
            assert!(forces(Value::Win, board, first, 7), "{board} {first}");
            let defence = longest_defence(board.play(first).unwrap(), 10, &mut Budget::unlimited());
            assert_eq!((defence.safe_for, defence.is_lost), (4, true), "{board} {first}");
            long += 1;
        }
    }
    assert!(long > 10, "{long}");
}
