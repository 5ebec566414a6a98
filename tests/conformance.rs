//! What every variant must do, checked over random games against a plain reading of the rules.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use tictactoe::game::{Board, Cell, Game, Grid, IllegalMove, Mark, Outcome, Position, Variant};

fn variants() -> impl Strategy<Value = Variant> {
    let sized = (3..=15, 3..=15, 3..=7, "(-misere)?").prop_map(|(columns, rows, k, suffix)| {
        format!("{columns}x{rows}k{}{suffix}", i32::min(k, i32::max(columns, rows)))
    });
    prop_oneof!["classic|misere|gomoku|ultimate|ultimate-majority", sized]
        .prop_map(|name| name.parse().unwrap())
}

/// Who has `length` in a row, by trying every start and direction.
fn line_maker(side: i8, length: i8, at: impl Fn(Cell) -> Option<Mark>) -> Option<Mark> {
    let mark = |column: i8, row: i8| {
        if !(0..side).contains(&column) || !(0..side).contains(&row) {
            return None;
        }
        at(Cell::new(column as u8, row as u8)?)
    };
    for column in 0..side {
        for row in 0..side {
            let Some(first) = mark(column, row) else { continue };
            for (right, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if (1..length).all(|n| mark(column + n * right, row + n * down) == Some(first)) {
                    return Some(first);
                }
            }
        }
    }
    None
}

fn expected_outcome(position: Board) -> Option<Outcome> {
    let variant = position.variant();
    let name = variant.to_string();
    if let Board::Grid(_) = position {
        let maker = line_maker(15, variant.line_length() as i8, |cell| position.mark_at(cell));
        if let Some(maker) = maker {
            return Some(Outcome::Win(if name.ends_with("misere") {
                maker.opponent()
            } else {
                maker
            }));
        }
        let full = variant.cells().iter().all(|cell| position.mark_at(cell).is_some());
        return if full { Some(Outcome::Draw) } else { None };
    }
    let nine = Variant::CLASSIC.cells();
    let at = |board: Cell, place: Cell| {
        position
            .mark_at(Cell::new(board.column() * 3 + place.column(), board.row() * 3 + place.row())?)
    };
    let owner = |board| line_maker(3, 3, |place| at(board, place));
    let closed = nine
        .iter()
        .all(|board| owner(board).is_some() || nine.iter().all(|place| at(board, place).is_some()));
    let [x, o] = [Mark::X, Mark::O]
        .map(|mark| nine.iter().filter(|&board| owner(board) == Some(mark)).count());
    if let Some(winner) = line_maker(3, 3, owner) {
        Some(Outcome::Win(winner))
    } else if !closed {
        None
    } else if name.ends_with("majority") && x != o {
        Some(Outcome::Win(if x > o { Mark::X } else { Mark::O }))
    } else {
        Some(Outcome::Draw)
    }
}

fn check(position: Board, plies: usize) {
    let variant = position.variant();
    let legal = position.legal_moves();
    let outcome = position.outcome();
    assert_eq!(outcome, expected_outcome(position));
    assert_eq!(position.turn(), [Mark::X, Mark::O][plies % 2]);
    assert_eq!((position.cells_of(Mark::X) | position.cells_of(Mark::O)).len(), plies);
    assert_eq!(legal.is_empty(), outcome.is_some());
    assert_eq!(position.winning_cells().is_empty(), outcome.and_then(Outcome::winner).is_none());
    for cell in Variant::GOMOKU.cells() {
        match position.play(cell) {
            Ok(next) => {
                assert!(legal.contains(cell) && next.mark_at(cell) == Some(position.turn()))
            }
            Err(reason) => assert!(
                !legal.contains(cell) && (reason == IllegalMove::GameOver) == outcome.is_some()
            ),
        }
    }
    if let Board::Grid(grid) = position {
        assert_eq!(Grid::parse(variant, &grid.to_string()), Ok(grid));
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1963), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_variant_keeps_the_rules(variant in variants(), picks in prop::collection::vec(any::<Index>(), 225)) {
        prop_assert_eq!(variant.to_string().parse(), Ok(variant));
        let mut game = Game::new(variant);
        let mut earlier = Vec::new();
        for pick in picks {
            check(game.position(), earlier.len());
            let legal = Vec::from_iter(game.position().legal_moves());
            if legal.is_empty() {
                break;
            }
            earlier.push(game.position());
            game.play(*pick.get(&legal)).unwrap();
        }
        let finished = game.clone();
        prop_assert!(finished.position().outcome().is_some());
        for position in earlier.into_iter().rev() {
            prop_assert!(game.undo().is_some() && game.position() == position);
        }
        while game.redo().is_some() {}
        prop_assert_eq!(game, finished);
    }
}
