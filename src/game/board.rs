use super::position::Unchecked;
use super::{Cell, Cells, Grid, IllegalMove, Mark, Outcome, Position, Ultimate, Variant};

/// A position of any variant. It is displayed as its rows from the top, joined by `/`.
///
/// ```
/// use tictactoe::game::{Board, Position};
///
/// let board = Board::new("4x3".parse()?).play("d1".parse()?)?;
/// assert_eq!(board.to_string(), "...X/..../....");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// One rectangular board.
    Grid(Grid),
    /// Nine small boards.
    Ultimate(Ultimate),
}

impl Board {
    /// The empty board of a variant.
    pub fn new(variant: Variant) -> Self {
        if variant.is_ultimate() {
            Self::Ultimate(Ultimate::new(variant))
        } else {
            Self::Grid(Grid::new(variant))
        }
    }

    /// A 3×3 position as a number below 3⁹.
    pub(crate) fn code_of_nine(&self) -> usize {
        let mut code = 0;
        for mark in Mark::BOTH {
            for cell in self.cells_of(mark) {
                code += Self::code_of_mark(mark, cell);
            }
        }
        code
    }

    /// What one mark adds to `code_of_nine`, in which each cell is a digit in base 3.
    pub(crate) fn code_of_mark(mark: Mark, cell: Cell) -> usize {
        const POWERS: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
        let digit = match mark {
            Mark::X => 1,
            Mark::O => 2,
        };
        digit * POWERS[cell.place_of_nine()]
    }

    /// In Ultimate, the small board that the next move must be in.
    pub(crate) fn forced_board(&self) -> Option<Cell> {
        match self {
            Self::Grid(_) => None,
            Self::Ultimate(position) => position.forced_board(),
        }
    }
}

macro_rules! on_either {
    ($board:ident.$($call:tt)+) => {
        match $board {
            Board::Grid(position) => position.$($call)+,
            Board::Ultimate(position) => position.$($call)+,
        }
    };
}

impl Unchecked for Board {
    fn restriction(&self, cell: Cell) -> Result<(), IllegalMove> {
        on_either!(self.restriction(cell))
    }

    fn play_unchecked(&mut self, cell: Cell) {
        on_either!(self.play_unchecked(cell));
    }
}

impl Position for Board {
    fn variant(&self) -> Variant {
        on_either!(self.variant())
    }

    fn turn(&self) -> Mark {
        on_either!(self.turn())
    }

    fn outcome(&self) -> Option<Outcome> {
        on_either!(self.outcome())
    }

    fn cells_of(&self, mark: Mark) -> Cells {
        on_either!(self.cells_of(mark))
    }

    fn legal_moves(&self) -> Cells {
        on_either!(self.legal_moves())
    }

    fn winning_cells(&self) -> Cells {
        on_either!(self.winning_cells())
    }
}
