//! A board as lines of text.

use crate::game::{Board, Cell, Position};
use crate::look::Look;

/// The board, with its empty cells numbered and a winning line in brackets.
pub fn draw(board: Board, look: Look) -> String {
    draw_labelled(board, look, 1, |cell| look.numbering.number(cell).to_string())
}

/// The board, with a label of at most `width` characters in each empty cell.
pub fn draw_labelled(
    board: Board,
    look: Look,
    width: usize,
    label: impl Fn(Cell) -> String,
) -> String {
    let winning = board.winning_cells();
    let (left, right) = (" ".repeat((width - 1) / 2), " ".repeat(width / 2));
    let cell = |cell| match board.mark_at(cell) {
        Some(mark) if winning.contains(cell) => format!("{left}[{}]{right}", look.paint(mark)),
        Some(mark) => format!("{left} {} {right}", look.paint(mark)),
        None => format!(" {:^width$} ", label(cell)),
    };
    let row = |row| [0, 1, 2].map(|column| cell(Cell::at(column, row))).join("|");
    let rule = "-".repeat(width + 2);
    [0, 1, 2]
        .map(|number| row(number).trim_end().to_owned())
        .join(&format!("\n{rule}+{rule}+{rule}\n"))
}
