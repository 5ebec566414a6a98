//! A position as text, `XO./.X./...`, and the check that a game can reach it.

use std::fmt;

use super::grid::cells_in_lines;
use super::{Board, ByMark, Cell, Cells, Grid, Mark, Position, Variant};

/// Why a text is not a [`Grid`] that a game can reach.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseGridError(#[from] BadGrid);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum BadGrid {
    #[error("Ultimate is given by its moves, because its marks don't say which board is next")]
    Ultimate,
    #[error("{variant} has {} rows, joined by '/', but this has {found}", variant.rows())]
    Rows { variant: Variant, found: usize },
    #[error("{variant} has {} cells in a row, but row {row} has {found}", variant.columns())]
    Columns { variant: Variant, row: u8, found: usize },
    #[error("{0:?} is not a cell; write X, O, or '.' for an empty one")]
    Symbol(char),
    #[error(
        "no game reaches it: X has {x} marks and O has {o}, but X goes first and turns alternate"
    )]
    Counts { x: usize, o: usize },
    #[error("no game reaches it: both sides have a line, but the first line ends the game")]
    BothHaveLines,
    #[error("no game reaches it: play went on after {0} had made a line")]
    MoveAfterLine(Mark),
    #[error("no game reaches it: {0} has lines that no single last move could have made")]
    SeparateLines(Mark),
}

impl Grid {
    /// Reads a position, in either case, and refuses one that no game can reach.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, ParseGridError> {
        Self::from_marks(variant, parse_marks(variant, text)?)
    }

    /// The position with these marks, which are on the board, if a game can reach it.
    pub(crate) fn from_marks(
        variant: Variant,
        marks: ByMark<Cells>,
    ) -> Result<Self, ParseGridError> {
        check_reachable(variant, marks)?;
        Ok(Self::with_marks(variant, marks))
    }
}

fn parse_marks(variant: Variant, text: &str) -> Result<ByMark<Cells>, BadGrid> {
    if variant.is_ultimate() {
        return Err(BadGrid::Ultimate);
    }
    let found = text.split('/').count();
    if found != usize::from(variant.rows()) {
        return Err(BadGrid::Rows { variant, found });
    }
    let mut marks = ByMark::<Cells>::default();
    for (row, written) in (0..).zip(text.split('/')) {
        let symbols = written.chars().filter(|symbol| !symbol.is_whitespace());
        let found = symbols.clone().count();
        if found != usize::from(variant.columns()) {
            return Err(BadGrid::Columns { variant, row: row + 1, found });
        }
        for (column, symbol) in (0..).zip(symbols) {
            match symbol {
                'X' | 'x' => marks[Mark::X].insert(Cell::at(column, row)),
                'O' | 'o' => marks[Mark::O].insert(Cell::at(column, row)),
                '.' => {}
                _ => return Err(BadGrid::Symbol(symbol)),
            }
        }
    }
    Ok(marks)
}

/// Marks with no line can be played in any order, so only the counts and the last move matter.
fn check_reachable(variant: Variant, marks: ByMark<Cells>) -> Result<(), BadGrid> {
    let x = marks[Mark::X].len();
    let o = marks[Mark::O].len();
    if x != o && x != o + 1 {
        return Err(BadGrid::Counts { x, o });
    }
    let has_line = |own| !cells_in_lines(own, variant).is_empty();
    let next = Mark::after(x + o);
    let last = marks[next.opponent()];
    if has_line(marks[next]) && has_line(last) {
        return Err(BadGrid::BothHaveLines);
    }
    if has_line(marks[next]) {
        return Err(BadGrid::MoveAfterLine(next));
    }
    if has_line(last) && last.iter().all(|cell| has_line(last.without(cell))) {
        return Err(BadGrid::SeparateLines(next.opponent()));
    }
    Ok(())
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.variant().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_str("/")?;
            }
            match self.mark_at(cell) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Board::Grid(*self).fmt(f)
    }
}
