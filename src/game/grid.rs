use std::iter;

use super::position::Unchecked;
use super::{ByMark, Cell, Cells, Mark, Outcome, Position, Variant};

/// Across, down and the two diagonals, each as steps right and down.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A position on one rectangular board: classic, gomoku, misère and every size between.
///
/// The default is the empty 3×3 board; [`Board::new`](super::Board::new) starts any other.
/// It is written as its rows from the top, joined by `/`:
///
/// ```
/// use tictactoe::game::{Grid, Mark, Position, Variant};
///
/// let grid = Grid::parse(Variant::CLASSIC, "XO./.X./...")?;
/// assert_eq!(grid.turn(), Mark::O);
/// assert_eq!(grid.play("c3".parse()?)?.to_string(), "XO./.X./..O");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    marks: ByMark<Cells>,
    variant: Variant,
    plies: u8,
    outcome: Option<Outcome>,
}

impl Grid {
    pub(crate) fn new(variant: Variant) -> Self {
        Self { marks: ByMark::default(), variant, plies: 0, outcome: None }
    }

    /// The grid with these marks, which the caller knows that a game can reach.
    pub(super) fn with_marks(variant: Variant, marks: ByMark<Cells>) -> Self {
        let plies = (marks[Mark::X] | marks[Mark::O]).len() as u8;
        let mut grid = Self { marks, variant, plies, outcome: None };
        grid.settle(!cells_in_lines(marks[grid.turn().opponent()], variant).is_empty());
        grid
    }

    pub(crate) fn empty_cells(&self) -> Cells {
        self.variant.cells() - self.marks[Mark::X] - self.marks[Mark::O]
    }

    /// Sets the outcome, given whether the last move made a line.
    fn settle(&mut self, made_line: bool) {
        if made_line {
            let maker = self.turn().opponent();
            let winner = if self.variant.is_misere() { maker.opponent() } else { maker };
            self.outcome = Some(Outcome::Win(winner));
        } else if self.plies == self.variant.columns() * self.variant.rows() {
            self.outcome = Some(Outcome::Draw);
        }
    }
}

/// Whether a mark in `cell` would be part of a line, among these marks of its own side.
pub fn makes_line(own: &Cells, cell: Cell, variant: Variant) -> bool {
    let run = |step| {
        iter::successors(cell.offset(step), |next| next.offset(step))
            .take_while(|&next| own.contains(next))
            .count()
    };
    DIRECTIONS.iter().any(|&(right, down)| {
        1 + run((right, down)) + run((-right, -down)) >= usize::from(variant.line_length())
    })
}

/// Those of one side's marks that are part of a line.
pub fn cells_in_lines(own: Cells, variant: Variant) -> Cells {
    own.filter(|cell| makes_line(&own, cell, variant))
}

impl Default for Grid {
    fn default() -> Self {
        Self::new(Variant::CLASSIC)
    }
}

impl Unchecked for Grid {
    fn play_unchecked(&mut self, cell: Cell) {
        let mover = self.turn();
        self.marks[mover].insert(cell);
        self.plies += 1;
        let enough_marks = self.plies.div_ceil(2) >= self.variant.line_length();
        self.settle(enough_marks && makes_line(&self.marks[mover], cell, self.variant));
    }
}

impl Position for Grid {
    fn variant(&self) -> Variant {
        self.variant
    }

    fn turn(&self) -> Mark {
        Mark::after(self.plies.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn cells_of(&self, mark: Mark) -> Cells {
        self.marks[mark]
    }

    fn legal_moves(&self) -> Cells {
        if self.outcome.is_some() { Cells::default() } else { self.empty_cells() }
    }

    fn winning_cells(&self) -> Cells {
        cells_in_lines(self.marks[self.turn().opponent()], self.variant)
    }
}
