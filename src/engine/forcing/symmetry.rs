//! Moves that are mirror images of each other need only one proof.

use crate::game::{Cell, Cells, Grid, Mark, Position, Variant};

/// One of the eight symmetries of a square. Any rectangle has the four that don't transpose.
#[derive(Clone, Copy)]
struct Symmetry {
    flips_columns: bool,
    flips_rows: bool,
    transposes: bool,
}

impl Symmetry {
    fn all(variant: Variant) -> impl Iterator<Item = Self> {
        let count = if variant.columns() == variant.rows() { 8 } else { 4 };
        (0..count).map(|bits| Self {
            flips_columns: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    fn image(self, cell: Cell, variant: Variant) -> Cell {
        let last = variant.last_cell();
        let column = if self.flips_columns { last.column() - cell.column() } else { cell.column() };
        let row = if self.flips_rows { last.row() - cell.row() } else { cell.row() };
        if self.transposes { Cell::at(row, column) } else { Cell::at(column, row) }
    }
}

/// The legal moves, in sets that the position's symmetries map onto each other.
pub fn equivalent_moves(grid: &Grid) -> Vec<Cells> {
    let variant = grid.variant();
    let keeps_marks = |symmetry: &Symmetry| {
        let keeps = |own: Cells| own.iter().all(|cell| own.contains(symmetry.image(cell, variant)));
        Mark::BOTH.into_iter().all(|mark| keeps(grid.cells_of(mark)))
    };
    let symmetries = Vec::from_iter(Symmetry::all(variant).filter(keeps_marks));
    let sets = grid.legal_moves().iter().filter_map(|cell| {
        let images = Cells::from_iter(symmetries.iter().map(|it| it.image(cell, variant)));
        (images.iter().next() == Some(cell)).then_some(images)
    });
    sets.collect()
}
