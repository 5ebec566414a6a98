//! A board as lines of text.

use crate::game::{Board, Cell, Mark, Outcome, Position};
use crate::words::{Look, phrase};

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
    let (variant, winning, legal) = (board.variant(), board.winning_cells(), board.legal_moves());
    // In Ultimate the winning cells are whole boards, with some of the loser's marks in them.
    let winning = match board.outcome() {
        Some(Outcome::Win(winner)) if variant.is_ultimate() => winning & board.cells_of(winner),
        _ => winning,
    };
    let small = variant.is_three_by_three();
    let (left, right) = (" ".repeat((width - 1) / 2), " ".repeat(width / 2));
    let cell = |cell| match board.mark_at(cell).map(|mark| look.paint(mark)) {
        Some(mark) if winning.contains(cell) => format!("{left}[{mark}]{right}"),
        Some(mark) if !small && last == Some(cell) => format!("{left}({mark}){right}"),
        Some(mark) => format!("{left} {mark} {right}"),
        None if legal.contains(cell) => format!(" {:^width$} ", label(cell)),
        None => format!(" {:^width$} ", if small { " " } else { "-" }),
    };

    // Lines part every cell of 3×3, the boards of Ultimate, and nothing else.
    let group = if small {
        1
    } else if variant.is_ultimate() {
        3
    } else {
        u8::MAX
    };
    let across = |row: u8, parting: &str, text: &dyn Fn(Cell) -> String| -> String {
        let part = |column| if column > 0 && column % group == 0 { parting } else { "" };
        (0..variant.columns())
            .map(|column| part(column).to_owned() + &text(Cell::at(column, row)))
            .collect()
    };
    let margin = |label: &str| if small { String::new() } else { format!("{label:>2} ") };
    let mut lines = Vec::new();
    if !small {
        lines.push(margin("") + &across(0, " ", &|cell| format!(" {:^width$} ", cell.letter())));
    }
    for row in 0..variant.rows() {
        if row > 0 && row % group == 0 {
            lines.push(margin("") + &across(row, "+", &|_| "-".repeat(width + 2)));
        }
        lines.push(margin(&(row + 1).to_string()) + &across(row, "|", &cell));
    }
    lines.extend(boards_won(board));
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}

fn boards_won(board: Board) -> Vec<String> {
    let Board::Ultimate(position) = board else { return Vec::new() };
    let line = |mark| {
        let boards = Vec::from_iter(position.boards_won_by(mark).iter().map(phrase));
        (!boards.is_empty()).then(|| format!("Boards won by {mark}: {}.", boards.join(", ")))
    };
    Mark::BOTH.into_iter().filter_map(line).collect()
}
