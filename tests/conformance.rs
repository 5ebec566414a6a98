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
    let starts = (0..side).flat_map(|column| (0..side).map(move |row| (column, row)));
    starts.flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (start, step))).find_map(
        |(start, step)| {
            let mark = |n: i8| {
                let cell = Cell::new((start.0 + n * step.0) as u8, (start.1 + n * step.1) as u8)?;
                (cell.column().max(cell.row()) < side as u8).then(|| at(cell))?
            };
            mark(0).filter(|_| (1..length).all(|n| mark(n) == mark(0)))
        },
    )
}

fn expected_outcome(position: Board) -> Option<Outcome> {
    let (variant, name) = (position.variant(), position.variant().to_string());
    if let Board::Grid(_) = position {
        let maker = line_maker(15, variant.line_length() as i8, |cell| position.mark_at(cell));
        let winner =
            maker.map(|mark| if name.ends_with("misere") { mark.opponent() } else { mark });
        let full = variant.cells().iter().all(|cell| position.mark_at(cell).is_some());
        return winner.map(Outcome::Win).or(full.then_some(Outcome::Draw));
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
    let by_majority =
        (name.ends_with("majority") && x != o).then_some(if x > o { Mark::X } else { Mark::O });
    line_maker(3, 3, owner)
        .map(Outcome::Win)
        .or(closed.then(|| by_majority.map_or(Outcome::Draw, Outcome::Win)))
}

fn check(position: Board, plies: usize) {
    let (variant, legal, outcome) =
        (position.variant(), position.legal_moves(), position.outcome());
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
        let (mut game, mut earlier) = (Game::new(variant), Vec::new());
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
