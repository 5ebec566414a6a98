//! The CodinGame protocol's messages. Rows and columns count from 0 at the upper left.

use std::fmt::{self, Write};

use crate::game::{Cell, Cells};

/// A row and a column as a bot wrote them, which may be off any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub row: i64,
    pub column: i64,
}

impl Pair {
    /// Stands for the opponent's move when there has been none.
    pub const NONE: Self = Self { row: -1, column: -1 };

    /// Reads `row col`. Text after a further space is a comment.
    pub fn parse(line: &str) -> Option<Self> {
        let mut numbers = line.split_whitespace().map(str::parse);
        Some(Self { row: numbers.next()?.ok()?, column: numbers.next()?.ok()? })
    }

    pub fn cell(self) -> Option<Cell> {
        Cell::new(self.column.try_into().ok()?, self.row.try_into().ok()?)
    }
}

impl From<Cell> for Pair {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row().into(), column: cell.column().into() }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}

/// What a bot reads on its turn.
pub fn turn(last: Option<Cell>, offered: Cells) -> String {
    let head = format!("{}\n{}\n", last.map_or(Pair::NONE, Pair::from), offered.len());
    offered.iter().fold(head, |mut text, cell| {
        let _ = writeln!(text, "{}", Pair::from(cell));
        text
    })
}
