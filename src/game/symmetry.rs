use super::{Cell, Cells, Grid, Mark, Position, Variant};

/// A way to turn or flip a board onto itself.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    variant: Variant,
    flips_columns: bool,
    flips_rows: bool,
    transposes: bool,
}

impl Symmetry {
    /// The eight of a square board, or the four of any other. One of them changes nothing.
    pub fn all(variant: Variant) -> Vec<Self> {
        let mut all = Vec::new();
        for flips_columns in [false, true] {
            for flips_rows in [false, true] {
                let flip = Self { variant, flips_columns, flips_rows, transposes: false };
                all.push(flip);
                if variant.columns() == variant.rows() {
                    all.push(Self { transposes: true, ..flip });
                }
            }
        }
        all
    }

    /// Where this cell goes.
    pub fn image(self, cell: Cell) -> Cell {
        let last = self.variant.last_cell();
        let column = if self.flips_columns { last.column() - cell.column() } else { cell.column() };
        let row = if self.flips_rows { last.row() - cell.row() } else { cell.row() };
        if self.transposes { Cell::at(row, column) } else { Cell::at(column, row) }
    }

    /// Whether the position looks the same afterwards.
    pub fn keeps(self, position: &impl Position) -> bool {
        Mark::BOTH.into_iter().all(|mark| {
            let own = position.cells_of(mark);
            own.iter().all(|cell| own.contains(self.image(cell)))
        })
    }
}

/// The legal moves, in sets that the position's symmetries map onto each other.
pub fn equivalent_moves(grid: &Grid) -> Vec<Cells> {
    let mut symmetries = Symmetry::all(grid.variant());
    symmetries.retain(|symmetry| symmetry.keeps(grid));
    let mut sets = Vec::new();
    let mut left = grid.legal_moves();
    while let Some(cell) = left.iter().next() {
        let images = symmetries.iter().map(|symmetry| symmetry.image(cell)).collect();
        sets.push(images);
        left = left - images;
    }
    sets
}
