use std::cmp::Ordering;

use super::grid::{cells_in_lines, makes_line};
use super::position::Unchecked;
use super::variant::Rules;
use super::{ByMark, Cell, Cells, IllegalMove, Mark, Outcome, Position, Variant};

/// A position of Ultimate tic-tac-toe, whose cells run from `a1` to `i9`.
///
/// The nine small boards are named as the cells of a 3×3 board are, `a1` to `c3`.
///
/// ```
/// use tictactoe::game::{Board, Position, Variant};
///
/// // The upper right cell of the middle board sends O to the upper right board.
/// let Board::Ultimate(position) = Board::new(Variant::ULTIMATE).play("f4".parse()?)? else {
///     unreachable!()
/// };
/// assert_eq!(position.forced_board(), Some("c1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    marks: ByMark<Cells>,
    boards: [Option<Outcome>; 9],
    forced_board: Option<Cell>,
    variant: Variant,
    turn: Mark,
    outcome: Option<Outcome>,
}

impl Ultimate {
    pub(crate) fn new(variant: Variant) -> Self {
        let marks = ByMark::default();
        Self { marks, boards: [None; 9], forced_board: None, variant, turn: Mark::X, outcome: None }
    }

    /// The small board that the next move must be in, unless the move is free or the game is over.
    pub fn forced_board(&self) -> Option<Cell> {
        if self.outcome.is_some() { None } else { self.forced_board }
    }

    /// How a small board ended, if it is won or full.
    pub fn board_outcome(&self, board: Cell) -> Option<Outcome> {
        if Variant::CLASSIC.contains(board) { self.boards[board.place_of_nine()] } else { None }
    }

    /// A cell's small board, and its place in that board.
    pub(crate) const fn split(cell: Cell) -> (Cell, Cell) {
        let (column, row) = (cell.column(), cell.row());
        (Cell::at(column / 3, row / 3), Cell::at(column % 3, row % 3))
    }

    /// The inverse of `split`.
    pub(crate) const fn join(board: Cell, place: Cell) -> Cell {
        Cell::at(board.column() * 3 + place.column(), board.row() * 3 + place.row())
    }

    /// The nine cells of a small board.
    pub(crate) fn cells_in(board: Cell) -> Cells {
        nine().iter().map(|place| Self::join(board, place)).collect()
    }

    /// The places that a side holds in one small board.
    pub(crate) fn places_of(&self, mark: Mark, board: Cell) -> Cells {
        nine().filter(|place| self.marks[mark].contains(Self::join(board, place)))
    }

    pub(crate) fn boards_won_by(&self, mark: Mark) -> Cells {
        nine().filter(|board| self.board_outcome(board) == Some(Outcome::Win(mark)))
    }

    fn open_boards(&self) -> Cells {
        nine().filter(|board| self.board_outcome(board).is_none())
    }

    /// The outcome once `mover` has closed `board`.
    fn outcome_on_closing(&self, board: Cell, mover: Mark) -> Option<Outcome> {
        let won = ByMark::from_fn(|mark| self.boards_won_by(mark));
        if won[mover].contains(board) && makes_line(&won[mover], board, Variant::CLASSIC) {
            return Some(Outcome::Win(mover));
        }
        if !self.open_boards().is_empty() {
            return None;
        }
        let by_majority = self.variant.rules() == Rules::UltimateMajority;
        match won[Mark::X].len().cmp(&won[Mark::O].len()) {
            Ordering::Greater if by_majority => Some(Outcome::Win(Mark::X)),
            Ordering::Less if by_majority => Some(Outcome::Win(Mark::O)),
            _ => Some(Outcome::Draw),
        }
    }
}

fn nine() -> Cells {
    Variant::CLASSIC.cells()
}

fn cells_of_boards(boards: Cells) -> Cells {
    boards.iter().map(Ultimate::cells_in).fold(Cells::default(), |all, cells| all | cells)
}

impl Unchecked for Ultimate {
    fn restriction(&self, cell: Cell) -> Result<(), IllegalMove> {
        let (board, _) = Self::split(cell);
        if self.forced_board.is_some_and(|forced| forced != board) {
            Err(IllegalMove::WrongBoard)
        } else if self.board_outcome(board).is_some() {
            Err(IllegalMove::ClosedBoard)
        } else {
            Ok(())
        }
    }

    fn play_unchecked(&mut self, cell: Cell) {
        let mover = self.turn;
        let (board, place) = Self::split(cell);
        self.marks[mover].insert(cell);
        self.turn = mover.opponent();

        let own = self.places_of(mover, board);
        let closed = if makes_line(&own, place, Variant::CLASSIC) {
            Some(Outcome::Win(mover))
        } else if own | self.places_of(self.turn, board) == nine() {
            Some(Outcome::Draw)
        } else {
            None
        };
        if closed.is_some() {
            self.boards[board.place_of_nine()] = closed;
            self.outcome = self.outcome_on_closing(board, mover);
        }
        self.forced_board = if self.board_outcome(place).is_none() { Some(place) } else { None };
    }
}

impl Position for Ultimate {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn turn(&self) -> Mark {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn cells_of(&self, mark: Mark) -> Cells {
        self.marks[mark]
    }

    fn legal_moves(&self) -> Cells {
        if self.outcome.is_some() {
            return Cells::default();
        }
        let boards = match self.forced_board {
            Some(board) => Cells::default().with(board),
            None => self.open_boards(),
        };
        cells_of_boards(boards) - self.marks[Mark::X] - self.marks[Mark::O]
    }

    fn winning_cells(&self) -> Cells {
        let Some(Outcome::Win(winner)) = self.outcome else { return Cells::default() };
        let won = self.boards_won_by(winner);
        let line = cells_in_lines(won, Variant::CLASSIC);
        cells_of_boards(if line.is_empty() { won } else { line })
    }
}
