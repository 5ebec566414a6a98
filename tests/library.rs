//! A program that uses all of the library. A release that breaks it needs an upgrade step in
//! CHANGELOG.md.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use tictactoe::game::{
    Board, Cell, Cells, CellsIter, Game, Grid, IllegalMove, Mark, Outcome, ParseCellError,
    ParseGridError, ParseVariantError, Position, Ultimate, Variant,
};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Cells {
    names.split_whitespace().map(cell).collect()
}

fn after<P: Position>(start: P, moves: &str) -> P {
    moves.split_whitespace().fold(start, |position, name| position.play(cell(name)).unwrap())
}

#[test]
fn the_types_have_their_traits() {
    fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn value<T: Copy + Eq + Hash>() {}
    fn error<T: Error + Eq>() {}
    fn shown<T: Display>() {}
    fn position<T: Position>() {}
    fn has_default<T: Default>() {}
    fn copied<T: Copy>() {}
    fn compared<T: Eq>() {}
    fn ordered<T: Ord>() {}
    fn cell_iterator<T: ExactSizeIterator<Item = Cell>>() {}
    fn cell_set<T: FromIterator<Cell> + IntoIterator<Item = Cell, IntoIter = CellsIter>>() {}

    macro_rules! each {
        ($check:ident: $($type:ty),+) => { $($check::<$type>();)+ };
    }
    each!(plain: Board, Cell, Cells, CellsIter, Game, Grid, Mark, Outcome, Ultimate, Variant);
    each!(plain: IllegalMove, ParseCellError, ParseGridError, ParseVariantError);
    each!(value: Board, Cell, Cells, Grid, Mark, Outcome, Ultimate, Variant);
    each!(error: IllegalMove, ParseCellError, ParseGridError, ParseVariantError);
    each!(shown: Board, Cell, Grid, Mark, Variant);
    each!(position: Board, Grid, Ultimate);
    each!(has_default: Cells, Game, Grid, Variant);
    each!(copied: IllegalMove);
    each!(compared: Game);
    each!(ordered: Cell);
    each!(cell_iterator: CellsIter);
    each!(cell_set: Cells);
}

#[test]
fn the_functions_have_their_signatures() {
    fn position<P: Position>() {
        let _: fn(&P) -> Variant = P::variant;
        let _: fn(&P) -> Mark = P::turn;
        let _: fn(&P) -> Option<Outcome> = P::outcome;
        let _: fn(&P, Mark) -> Cells = P::cells_of;
        let _: fn(&P) -> Cells = P::legal_moves;
        let _: fn(&P) -> Cells = P::winning_cells;
        let _: fn(&P, Cell) -> Option<Mark> = P::mark_at;
        let _: fn(&P, Cell) -> Result<P, IllegalMove> = P::play;
        // `Position` implies `Copy`.
        let _: fn(&P) -> P = |position| *position;
    }
    position::<Board>();
    let _: fn(Variant) -> Board = Board::new;
    let _: fn(u8, u8) -> Option<Cell> = Cell::new;
    let _: [fn(Cell) -> u8; 2] = [Cell::column, Cell::row];
    let _: fn(&str) -> Result<Cell, ParseCellError> = Cell::from_str;
    let _: fn(&Cells, Cell) -> bool = Cells::contains;
    let _: fn(&Cells) -> usize = Cells::len;
    let _: fn(&Cells) -> bool = Cells::is_empty;
    let _: fn(&Cells) -> CellsIter = Cells::iter;
    let _: fn(Variant) -> Game = Game::new;
    let _: fn(&Game) -> Board = Game::position;
    let _: fn(&Game) -> &[Cell] = Game::moves;
    let _: fn(&mut Game, Cell) -> Result<(), IllegalMove> = Game::play;
    let _: [fn(&mut Game) -> Option<Cell>; 2] = [Game::undo, Game::redo];
    let _: fn(Variant, &str) -> Result<Grid, ParseGridError> = Grid::parse;
    let _: fn(Mark) -> Mark = Mark::opponent;
    let _: fn(Outcome) -> Option<Mark> = Outcome::winner;
    let _: fn(&Ultimate) -> Option<Cell> = Ultimate::forced_board;
    let _: fn(&Ultimate, Cell) -> Option<Outcome> = Ultimate::board_outcome;
    let _: [fn(Variant) -> u8; 3] = [Variant::columns, Variant::rows, Variant::line_length];
    let _: fn(Variant) -> Cells = Variant::cells;
    let _: fn(&str) -> Result<Variant, ParseVariantError> = Variant::from_str;
}

#[test]
fn the_const_functions_are_const() {
    const CORNER: Cell = Cell::new(2, 0).unwrap();
    const fn holds_corner(cells: &Cells) -> (bool, CellsIter) {
        (cells.contains(CORNER), cells.iter())
    }
    assert_eq!(const { [CORNER.column(), CORNER.row()] }, [2, 0]);
    assert_eq!(const { Outcome::Win(Mark::X.opponent()).winner() }, Some(Mark::O));
    assert_eq!(const { [Variant::GOMOKU.columns(), Variant::GOMOKU.rows()] }, [15, 15]);
    assert_eq!(const { Variant::GOMOKU.line_length() }, 5);
    assert!(holds_corner(&cells("c1")).0);
}

#[test]
fn marks_and_outcomes_match_without_a_catch_all() {
    let points = |outcome| match outcome {
        Outcome::Win(Mark::X) => 2,
        Outcome::Draw => 1,
        Outcome::Win(Mark::O) => 0,
    };
    assert_eq!(
        [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)].map(points),
        [2, 1, 0]
    );
    assert_eq!(Outcome::Draw.winner(), None);
    assert_eq!([Mark::X as usize, Mark::O as usize], [0, 1]);
    assert_eq!(format!("{}{:>2}", Mark::X, Mark::O), "X O");
}

#[test]
fn cells_have_names_and_an_order() {
    assert_eq!(Cell::new(14, 14), Some(cell("O15")));
    assert_eq!([Cell::new(15, 0), Cell::new(0, 15)], [None, None]);
    assert_eq!(format!("{0:3}|{0:?}", cell("b2")), "b2 |b2");
    assert!(cell("c1") < cell("a2"));
    let error = "p1".parse::<Cell>().unwrap_err();
    let ParseCellError { .. } = error;
    assert!(error.to_string().contains("b2"));
}

#[test]
fn sets_of_cells_combine_and_iterate_in_reading_order() {
    let left = cells("a2 b1 a1");
    let right = cells("a2 o15");
    assert_eq!(left | right, cells("a1 b1 a2 o15"));
    assert_eq!(left & right, cells("a2"));
    assert_eq!(left - right, cells("a1 b1"));
    assert!(left.contains(cell("b1")) && !right.contains(cell("b1")));
    assert!(Cells::default().is_empty() && !left.is_empty());
    assert_eq!([left.len(), left.iter().len()], [3, 3]);
    assert_eq!(Vec::from_iter(left), ["a1", "b1", "a2"].map(cell));
    assert_eq!(format!("{left:?}"), "{a1, b1, a2}");
}

#[test]
fn variants_have_their_names_and_sizes() {
    for (variant, name) in [
        (Variant::CLASSIC, "classic"),
        (Variant::MISERE, "misere"),
        (Variant::GOMOKU, "gomoku"),
        (Variant::ULTIMATE, "ultimate"),
        (Variant::ULTIMATE_MAJORITY, "ultimate-majority"),
    ] {
        assert_eq!(variant.to_string(), name);
        assert_eq!(name.parse(), Ok(variant));
    }
    assert!(matches!(Variant::default(), Variant::CLASSIC));
    let sized: Variant = "7x6k4-misere".parse().unwrap();
    assert_eq!([sized.columns(), sized.rows(), sized.line_length()], [7, 6, 4]);
    assert_eq!(sized.cells().len(), 42);
    assert!("2x2".parse::<Variant>().unwrap_err().to_string().contains("3 to 15"));
}

#[test]
fn a_grid_is_played_written_and_read() {
    let grid = after(Grid::default(), "a1 a2 b1 b2");
    assert_eq!(grid.to_string(), "XX./OO./...");
    assert_eq!(Grid::parse(Variant::CLASSIC, "xx./oo./..."), Ok(grid));
    assert!(
        Grid::parse(Variant::CLASSIC, "XX./.../...").unwrap_err().to_string().contains("X has 2")
    );
    assert_eq!(grid.variant(), Variant::CLASSIC);
    assert_eq!(grid.turn(), Mark::X);
    assert_eq!(grid.outcome(), None);
    assert_eq!(grid.cells_of(Mark::O), cells("a2 b2"));
    assert_eq!([grid.mark_at(cell("a1")), grid.mark_at(cell("c3"))], [Some(Mark::X), None]);
    assert_eq!(grid.legal_moves(), cells("c1 c2 a3 b3 c3"));
    assert_eq!(grid.play(cell("a1")), Err(IllegalMove::Taken));
    assert_eq!(grid.play(cell("d1")), Err(IllegalMove::OffBoard));

    let won = after(grid, "c1");
    assert_eq!(won.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(won.winning_cells(), cells("a1 b1 c1"));
    assert_eq!(won.play(cell("c2")), Err(IllegalMove::GameOver));
}

#[test]
fn a_board_holds_either_kind_of_position() {
    assert_eq!(Board::new(Variant::CLASSIC), Board::Grid(Grid::default()));
    let lost = after(Board::new(Variant::MISERE), "a1 a2 b1 b2 c1");
    assert_eq!(lost.outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(lost.to_string(), "XXX/OO./...");

    let Board::Ultimate(start) = Board::new(Variant::ULTIMATE) else { panic!("not Ultimate") };
    let sent = after(start, "d4");
    assert_eq!(sent.forced_board(), Some(cell("a1")));
    assert_eq!(sent.play(cell("e5")), Err(IllegalMove::WrongBoard));
    let freed = after(sent, "b2 f6 h8 e5");
    assert_eq!(freed.forced_board(), None);
    assert_eq!(freed.board_outcome(cell("b2")), Some(Outcome::Win(Mark::X)));
    assert_eq!(freed.board_outcome(cell("d1")), None);
    assert_eq!(freed.play(cell("e4")), Err(IllegalMove::ClosedBoard));
    assert_eq!(Board::Ultimate(freed).legal_moves(), freed.legal_moves());
}

#[test]
fn a_game_goes_back_and_forth() -> Result<(), Box<dyn Error + Send + Sync>> {
    let mut game = Game::new(Variant::CLASSIC);
    assert_eq!(game, Game::default());
    game.play("b2".parse()?)?;
    game.play("a1".parse()?)?;
    assert_eq!(game.play(cell("a1")), Err(IllegalMove::Taken));
    assert_eq!(game.undo(), Some(cell("a1")));
    assert_eq!(game.moves(), [cell("b2")]);
    assert_eq!([game.redo(), game.redo()], [Some(cell("a1")), None]);
    assert_eq!(game.position().to_string(), "O../.X./...");
    Ok(())
}
