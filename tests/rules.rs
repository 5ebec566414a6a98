//! The public `game` module, against counts that others have published.

use std::collections::HashSet;

use tictactoe::game::{Board, Cell, Game, Grid, IllegalMove, Mark, Outcome, Position, Variant};

fn perft(position: impl Position, depth: u32) -> usize {
    let moves = position.legal_moves().iter();
    if depth == 1 {
        return moves.len();
    }
    moves.map(|cell| perft(position.play(cell).unwrap(), depth - 1)).sum()
}

fn walk(grid: Grid, visit: &mut impl FnMut(Grid)) {
    visit(grid);
    for cell in grid.legal_moves() {
        walk(grid.play(cell).unwrap(), visit);
    }
}

fn classic_positions() -> HashSet<Grid> {
    let mut positions = HashSet::new();
    walk(Grid::default(), &mut |grid| _ = positions.insert(grid));
    positions
}

fn tally(outcomes: &[Outcome]) -> [usize; 3] {
    [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw]
        .map(|kind| outcomes.iter().filter(|&&outcome| outcome == kind).count())
}

fn game(variant: &str, moves: &str) -> Game {
    let mut game = Game::new(variant.parse().unwrap());
    for name in moves.split_whitespace() {
        game.play(cell(name)).unwrap();
    }
    game
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn classic_has_its_known_positions() {
    let positions = classic_positions();
    let finished: Vec<_> = positions.iter().filter_map(Grid::outcome).collect();
    assert_eq!((positions.len(), positions.len() - finished.len()), (5_478, 4_520));
    assert_eq!((finished.len(), tally(&finished)), (958, [626, 316, 16]));

    let least_image = |grid: &Grid| {
        let mut image = grid.to_string().replace('/', "").into_bytes();
        let turn_and_flip = [[6, 3, 0, 7, 4, 1, 8, 5, 2], [2, 1, 0, 5, 4, 3, 8, 7, 6]];
        let images = [0, 0, 0, 1, 0, 0, 0, 1].map(|step| {
            image = turn_and_flip[step].map(|from| image[from]).to_vec();
            image.clone()
        });
        images.into_iter().min()
    };
    assert_eq!(positions.iter().map(least_image).collect::<HashSet<_>>().len(), 765);
}

#[test]
fn classic_has_its_known_games() {
    let mut outcomes = Vec::new();
    walk(Grid::default(), &mut |grid| outcomes.extend(grid.outcome()));
    assert_eq!((outcomes.len(), tally(&outcomes)), (255_168, [131_184, 77_904, 46_080]));
}

#[test]
fn perft_counts() {
    for (variant, counts) in [
        ("classic", &[9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872][..]),
        ("4x4k3", &[16, 240, 3_360, 43_680, 524_160, 5_518_656]),
        ("ultimate", &[81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]),
    ] {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(
                perft(Board::new(variant.parse().unwrap()), depth),
                count,
                "{variant} {depth}"
            );
        }
    }
}

#[test]
fn exactly_the_reachable_diagrams_parse() {
    let parsed = (0..3_usize.pow(9)).filter_map(|number| {
        let symbol = |place: u32| ["X", "O", "."][number / 3_usize.pow(place) % 3];
        let rows = [0, 3, 6].map(|first| [first, first + 1, first + 2].map(symbol).concat());
        Grid::parse(Variant::CLASSIC, &rows.join("/")).ok()
    });
    assert_eq!(parsed.collect::<HashSet<_>>(), classic_positions());
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    for (moves, name, reason) in [
        ("b2", "b2", IllegalMove::Taken),
        ("b2", "d1", IllegalMove::OffBoard),
        ("a1 a2 b1 b2 c1", "c2", IllegalMove::GameOver),
    ] {
        let mut tried = game("classic", moves);
        assert_eq!(tried.play(cell(name)), Err(reason));
        assert_eq!(tried, game("classic", moves));
    }
}

#[test]
fn a_move_that_makes_two_lines_wins_with_both() {
    let position = game("classic", "b1 b2 c1 c2 a2 b3 a3 c3 a1").position();
    assert_eq!(Vec::from_iter(position.winning_cells()), ["a1", "b1", "c1", "a2", "a3"].map(cell));
}

#[test]
fn a_new_move_forgets_the_undone_ones() {
    let mut played = game("classic", "a1 b2 c3");
    assert_eq!([played.undo(), played.undo()], [Some(cell("c3")), Some(cell("b2"))]);
    played.play(cell("b1")).unwrap();
    assert_eq!((played.redo(), played), (None, game("classic", "a1 b1")));
}

fn outcome(variant: &str, moves: &str) -> Option<Outcome> {
    game(variant, moves).position().outcome()
}

const X_WINS: Option<Outcome> = Some(Outcome::Win(Mark::X));

#[test]
fn filling_the_gap_in_a_long_run_is_one_win() {
    let position = game("gomoku", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1").position();
    assert_eq!((position.outcome(), position.winning_cells().len()), (X_WINS, 6));
}

#[test]
fn a_line_may_end_at_the_edge_but_never_wraps() {
    assert_eq!(outcome("7x6k4", "d1 a1 e2 a2 f3 a3 g4"), X_WINS);
    assert_eq!(outcome("7x6k4", "f1 a5 g1 b5 a2 a6 b2"), None);
    assert_eq!(outcome("gomoku", "m1 a9 n1 c9 o1 e9 a2 g9 b2"), None);
}

#[test]
fn in_misere_a_line_loses() {
    assert_eq!(outcome("misere", "a1 a2 b1 b2 c1"), Some(Outcome::Win(Mark::O)));
}

#[test]
fn a_move_that_wins_a_board_and_points_at_it_frees_the_next() {
    let position = game("ultimate", "d4 b2 f6 h8 e5").position();
    assert_eq!(position.legal_moves().len(), 81 - 9 - 2);
    assert_eq!(position.play(cell("e4")), Err(IllegalMove::ClosedBoard));
    assert_eq!(game("ultimate", "d4").position().play(cell("e5")), Err(IllegalMove::WrongBoard));
}

#[test]
fn numbers_make_the_variants_that_text_does() {
    let numbers = || (0..=17).chain([u8::MAX]);
    for columns in numbers() {
        for rows in numbers() {
            for k in numbers() {
                let written = format!("{columns}x{rows}k{k}");
                let made = Variant::new(columns, rows, k);
                assert_eq!(made, written.parse().ok(), "{written}");
                let misere = format!("{written}-misere").parse().ok();
                assert_eq!(made.map(|it| !it.is_misere()), misere.map(Variant::is_misere));
            }
        }
    }
    assert!(Variant::MISERE.is_misere() && !Variant::ULTIMATE_MAJORITY.is_misere());
}

#[test]
fn a_variant_has_one_name() {
    for (written, name) in [
        (" 3X3 ", "classic"),
        ("15x15", "gomoku"),
        ("3x3k3-Misère", "misere"),
        ("4x4", "4x4k4"),
        ("7×6", "7x6k5"),
        ("3x15k15-misere", "3x15k15-misere"),
        ("Ultimate-Majority", "ultimate-majority"),
    ] {
        assert_eq!(written.parse::<Variant>().unwrap().to_string(), name);
    }
    for (written, reason) in [
        ("2x3", "3 to 15"),
        ("3x16", "3 to 15"),
        ("999x3", "3 to 15"),
        ("7x6k8", "which is 7"),
        ("4x4k2", "from 3"),
        ("ultimate-misere", "no such"),
        ("x", "no such"),
    ] {
        assert!(written.parse::<Variant>().unwrap_err().to_string().contains(reason), "{written}");
    }
}
