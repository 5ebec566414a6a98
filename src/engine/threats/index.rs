//! The lines of a variant, numbered, and indexed by cell.

use crate::engine::all_lines;
use crate::game::{Cell, Cells, Variant};

/// One more than the highest `Cell::index`.
pub const CELL_INDICES: usize = 256;
/// The lines of 15x15k3, which has the most.
pub const MAX_LINES: usize = 728;

pub struct Line {
    pub cells: Cells,
    /// The same cells, in a form that is quicker to walk.
    pub run: Vec<Cell>,
}

pub struct LineIndex {
    pub lines: Vec<Line>,
    through: [Vec<usize>; CELL_INDICES],
}

impl LineIndex {
    pub fn new(variant: Variant) -> Self {
        let lines = all_lines(variant).map(|cells| Line { cells, run: cells.iter().collect() });
        let lines = Vec::from_iter(lines);
        let mut through = [const { Vec::new() }; CELL_INDICES];
        for (number, line) in lines.iter().enumerate() {
            for cell in &line.run {
                through[cell.index()].push(number);
            }
        }
        Self { lines, through }
    }

    /// The numbers of the lines that hold this cell.
    pub fn through(&self, cell: Cell) -> &[usize] {
        &self.through[cell.index()]
    }
}
