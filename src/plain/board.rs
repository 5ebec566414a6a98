//! A board as text.

use anstyle::AnsiColor;

use crate::game::{Board, Cell, Cells, Mark, Outcome, Position, Variant};
use crate::sentences::{self, say};
use crate::words::Look;

/// X red and O cyan.
pub fn paint(mark: Mark, look: Look) -> String {
    if !look.colour {
        return mark.to_string();
    }
    let colour = match mark {
        Mark::X => AnsiColor::Red.on_default(),
        Mark::O => AnsiColor::Cyan.on_default(),
    };
    format!("{colour}{mark}{colour:#}")
}

/// The board. On 3×3 its empty cells are numbered; elsewhere those that may be played are dots.
pub fn draw(board: Board, last: Option<Cell>, look: Look) -> String {
    let numbered = board.variant().is_three_by_three();
    draw_labelled(board, last, look, 1, |cell| {
        if numbered { look.numbering.number(cell).to_string() } else { ".".into() }
    })
}

/// The board, with a label of at most `width` characters in each cell that may be played.
/// A winning line is in brackets and, on a large board, the last move in parentheses.
pub fn draw_labelled(
    board: Board,
    last: Option<Cell>,
    look: Look,
    width: usize,
    label: impl Fn(Cell) -> String,
) -> String {
    let variant = board.variant();
    let is_small = variant.is_three_by_three();
    let winning = winning_marks(board);
    let legal = board.legal_moves();
    // By hand, because a colour's codes have no width.
    let left = " ".repeat((width - 1) / 2);
    let right = " ".repeat(width / 2);
    let content = |cell| {
        if let Some(mark) = board.mark_at(cell) {
            let [open, close] = if winning.contains(cell) {
                ['[', ']']
            } else if !is_small && last == Some(cell) {
                ['(', ')']
            } else {
                [' ', ' ']
            };
            format!("{left}{open}{}{close}{right}", paint(mark, look))
        } else if legal.contains(cell) {
            format!(" {:^width$} ", label(cell))
        } else {
            format!(" {:^width$} ", if is_small { " " } else { "-" })
        }
    };

    let mut rows = Vec::new();
    if !is_small {
        rows.push(across(variant, "", ' ', |column| {
            format!(" {:^width$} ", Cell::at(column, 0).letter())
        }));
    }
    for row in 0..variant.rows() {
        if is_parted_before(row, variant) {
            rows.push(across(variant, "", '+', |_| "-".repeat(width + 2)));
        }
        let number = (row + 1).to_string();
        rows.push(across(variant, &number, '|', |column| content(Cell::at(column, row))));
    }
    rows.extend(boards_won(board));
    rows.join("\n")
}

/// In Ultimate the winning cells are whole boards, with some of the loser's marks in them.
fn winning_marks(board: Board) -> Cells {
    if let Some(Outcome::Win(winner)) = board.outcome()
        && board.variant().is_ultimate()
    {
        return board.winning_cells() & board.cells_of(winner);
    }
    board.winning_cells()
}

/// Rules part every cell of 3×3, the boards of Ultimate, and nothing else.
fn is_parted_before(index: u8, variant: Variant) -> bool {
    index > 0 && (variant.is_three_by_three() || variant.is_ultimate() && index.is_multiple_of(3))
}

/// One row of text. Beyond 3×3 it starts with a margin.
fn across(variant: Variant, margin: &str, parting: char, text: impl Fn(u8) -> String) -> String {
    let mut row = if variant.is_three_by_three() { String::new() } else { format!("{margin:>2} ") };
    for column in 0..variant.columns() {
        if is_parted_before(column, variant) {
            row.push(parting);
        }
        row += &text(column);
    }
    row.trim_end().to_owned()
}

fn boards_won(board: Board) -> Vec<String> {
    let mut lines = Vec::new();
    if let Board::Ultimate(position) = board {
        for mark in Mark::BOTH {
            let boards = position.boards_won_by(mark);
            if !boards.is_empty() {
                let boards = sentences::list(boards.iter().map(sentences::place));
                lines.push(say!("line-boards-won-by-mark", mark, boards));
            }
        }
    }
    lines
}
