//! A cell as a bot of the CodinGame protocol writes it.

use std::fmt;

use crate::game::{Cell, Game, Variant};

/// A row and a column as they were written, from 0 at the upper left. They may be off any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    pub row: i64,
    pub column: i64,
}

impl Coordinates {
    /// Stands for the opponent's move when there has been none.
    pub const NONE: Self = Self { row: -1, column: -1 };

    /// Reads `row col`. Text after a further space is a comment.
    pub fn parse(message: &str) -> Option<Self> {
        let mut numbers = message.split_whitespace().map(str::parse);
        Some(Self { row: numbers.next()?.ok()?, column: numbers.next()?.ok()? })
    }

    /// What is put after a message that gives a cell of this variant: its name, in brackets.
    pub fn name_in(message: &str, variant: Variant) -> String {
        match Self::parse(message).and_then(Self::cell) {
            Some(cell) if variant.contains(cell) => format!(" ({cell})"),
            _ => String::new(),
        }
    }

    pub fn of_last_move(game: &Game) -> Self {
        game.last_move().map_or(Self::NONE, Self::from)
    }

    pub fn cell(self) -> Option<Cell> {
        Cell::new(self.column.try_into().ok()?, self.row.try_into().ok()?)
    }
}

impl From<Cell> for Coordinates {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row().into(), column: cell.column().into() }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}

/// A cell by its name and as a bot writes it.
pub fn in_both_forms(cell: Cell) -> String {
    format!("{cell} ({})", Coordinates::from(cell))
}
