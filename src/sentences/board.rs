//! Cells, and why a move is refused.

use super::say;
use crate::game::{Cell, Cells, IllegalMove, Variant};
use crate::words::NotAMove;

/// One of nine places, such as "upper left".
pub fn place(place: Cell) -> String {
    say!("place", place = place.place_of_nine() + 1)
}

/// One of Ultimate's, such as "the upper left board".
pub fn small_board(board: Cell) -> String {
    say!("small-board", place = board.place_of_nine() + 1)
}

/// Its place on 3×3, and its name elsewhere.
pub fn cell(cell: Cell, variant: Variant) -> String {
    if variant.is_three_by_three() { place(cell) } else { cell.to_string() }
}

/// The first two of some cells, as in "d9 or h9".
pub fn two_cells(cells: Cells, variant: Variant) -> String {
    either(cells.iter().map(|it| cell(it, variant)))
}

/// The same, to start a sentence.
pub(super) fn two_cells_first(cells: Cells, variant: Variant) -> String {
    let mut names = Vec::from_iter(cells.iter().map(|it| cell(it, variant)));
    if let Some(first) = cells.iter().next()
        && variant.is_three_by_three()
    {
        names[0] = say!("place-first", place = first.place_of_nine() + 1);
    }
    either(names.into_iter())
}

fn either(mut names: impl Iterator<Item = String>) -> String {
    let first = names.next().unwrap_or_default();
    match names.next() {
        Some(second) => say!("either", first, second),
        None => first,
    }
}

/// The length of a line that lacks so many marks to win, as a word.
pub(super) fn short_by(marks: u8, variant: Variant) -> String {
    say!("number", number = variant.line_length() - marks)
}

pub fn illegal_move(why: IllegalMove) -> String {
    match why {
        IllegalMove::GameOver => say!("move-game-over"),
        IllegalMove::OffBoard => say!("move-off-board"),
        IllegalMove::Taken => say!("move-taken"),
        IllegalMove::ClosedBoard => say!("move-closed-board"),
        IllegalMove::WrongBoard => say!("move-wrong-board"),
    }
}

/// Such as "a cell such as c2, or its row and column such as 2,3".
pub fn ways_to_move(variant: Variant) -> String {
    if variant.is_three_by_three() {
        say!("ways-to-move-small")
    } else if variant.is_ultimate() {
        say!("ways-to-move-ultimate")
    } else {
        say!("ways-to-move-large")
    }
}

pub fn not_a_move(why: &NotAMove) -> String {
    match *why {
        NotAMove::OutOfRange => say!("typed-out-of-range"),
        NotAMove::OffBoard(variant) => say!(
            "typed-off-board",
            letter = variant.last_cell().letter(),
            columns = variant.columns(),
            rows = variant.rows()
        ),
        NotAMove::Unknown(variant) => say!("typed-unknown", ways = ways_to_move(variant)),
        NotAMove::Misspelt(meant, variant) => say!("typed-misspelt", meant = cell(meant, variant)),
        NotAMove::Disagree => say!("typed-disagree"),
        NotAMove::WhichCorner => say!("typed-which-corner"),
        NotAMove::WhichEdge => say!("typed-which-edge"),
        NotAMove::WhichCell => say!("typed-which-cell"),
        NotAMove::Several => say!("typed-several"),
    }
}
