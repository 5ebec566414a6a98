use std::fmt;
use std::str::FromStr;

/// The most columns, and the most rows, of any board.
pub(super) const MAX_SIDE: u8 = 15;

/// A place on a board, named by its column's letter and its row's number from the top.
///
/// Cells sort in reading order.
///
/// ```
/// use tictactoe::game::Cell;
///
/// let upper_right = Cell::new(2, 0).unwrap();
/// assert_eq!(upper_right.to_string(), "c1");
/// assert_eq!("C1".parse(), Ok(upper_right));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at this column and row, both counted from 0 at the upper left, if a board can be
    /// that large.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < MAX_SIDE && row < MAX_SIDE { Some(Self::at(column, row)) } else { None }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.0 % 16
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 / 16
    }

    /// As `new`, for a column and row known to be on a board.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(row * 16 + column)
    }

    /// The cell at this place, 0 to 8, in the reading order of a 3×3 board.
    pub(crate) const fn of_nine(place: usize) -> Self {
        Self::at(place as u8 % 3, place as u8 / 3)
    }

    /// The inverse of `of_nine`.
    pub(crate) const fn place_of_nine(self) -> usize {
        (self.row() * 3 + self.column()) as usize
    }

    /// A number below 256: sixteen to a row, so that no step along a line wraps into the next row.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The cell this many columns to the right and rows down.
    pub(crate) fn offset(self, (right, down): (i8, i8)) -> Option<Self> {
        Self::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }

    pub(crate) const fn letter(self) -> char {
        (b'a' + self.column()) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.letter(), self.row() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell's name is a column letter and a row number, such as b2")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // Rows count from 0 here, so the name's "10" is row 9.
        let (letter, row) = match *name.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', digit @ b'0'..=b'9'] => (letter, digit - b'0' + 9),
            _ => return Err(ParseCellError),
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), row).ok_or(ParseCellError)
    }
}
