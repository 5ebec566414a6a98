//! A board as lines of text.

use crate::game::{Board, Cell, Position};
use crate::look::Look;

/// The board, with its empty cells numbered and a winning line in brackets.
pub fn draw(board: Board, look: Look) -> String {
    let winning = board.winning_cells();
    let cell = |cell| match board.mark_at(cell) {
        Some(mark) if winning.contains(cell) => format!("[{}]", look.paint(mark)),
        Some(mark) => format!(" {} ", look.paint(mark)),
        None => format!(" {} ", look.numbering.number(cell)),
    };
    let row = |row| [0, 1, 2].map(|column| cell(Cell::at(column, row))).join("|");
    [0, 1, 2].map(|number| row(number).trim_end().to_owned()).join("\n---+---+---\n")
}
