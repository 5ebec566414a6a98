//! The lines of a grid.

use std::iter;

use crate::game::{Cell, Cells, DIRECTIONS, Grid, Mark, Position, Variant, makes_line};

/// Every run of as many cells as make a line.
pub fn all_lines(variant: Variant) -> impl Iterator<Item = Cells> {
    let length = usize::from(variant.line_length());
    let from = move |start: Cell, step| -> Cells {
        let run = iter::successors(Some(start), |cell| cell.offset(step));
        run.take(length).filter(|&cell| variant.contains(cell)).collect()
    };
    let runs =
        variant.cells().iter().flat_map(move |start| DIRECTIONS.map(|step| from(start, step)));
    runs.filter(move |run| run.len() == length)
}

/// The lines that this side can still make.
pub fn live_lines(grid: &Grid, mark: Mark) -> impl Iterator<Item = Cells> + use<> {
    let blocking = grid.cells_of(mark.opponent());
    all_lines(grid.variant()).filter(move |&line| (line & blocking).is_empty())
}

/// The empty cells in which this mark would make a line.
pub fn completing_cells(grid: &Grid, mark: Mark) -> Cells {
    let own = grid.cells_of(mark);
    if own.len() + 1 < grid.variant().line_length().into() {
        return Cells::default();
    }
    grid.legal_moves().filter(|cell| makes_line(&own, cell, grid.variant()))
}
