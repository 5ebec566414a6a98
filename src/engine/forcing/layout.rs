//! A position reduced to what decides it: the empty cells, and the lines that are still alive.

use super::bits::{CellSet, LineSet, lines_in};
use crate::engine::all_lines;
use crate::game::{Cell, Cells, Grid, Mark, Position};

pub const MOST_CELLS: usize = CellSet::BITS as usize;
const MOST_LINES: usize = LineSet::BITS as usize;

/// A position, as the side to move sees it.
#[derive(Clone, Copy)]
pub struct ForcingNode {
    pub empty: CellSet,
    /// The lines that the side to move can still make.
    pub own: LineSet,
    pub other: LineSet,
}

impl ForcingNode {
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own, ..self }
    }
}

/// How the cells and lines of one search are numbered, and which of them meet.
pub struct BitLayout {
    pub cells: Vec<Cell>,
    pub root: ForcingNode,
    cells_of: [CellSet; MOST_LINES],
    lines_through: [LineSet; MOST_CELLS],
}

impl BitLayout {
    /// `None` if the grid has too many empty cells or live lines.
    pub fn new(grid: &Grid) -> Option<Self> {
        let cells = Vec::from_iter(grid.legal_moves());
        if cells.len() > MOST_CELLS {
            return None;
        }
        let is_alive = |line: Cells, mark: Mark| (line & grid.cells_of(mark.opponent())).is_empty();
        let lines = all_lines(grid.variant())
            .filter(|&line| Mark::BOTH.into_iter().any(|mark| is_alive(line, mark)));
        let empty = (0..cells.len()).map(|bit| 1 << bit).sum();
        let mut root = ForcingNode { empty, own: 0, other: 0 };
        let mut cells_of = [0; MOST_LINES];
        let mut lines_through = [0; MOST_CELLS];
        for (number, line) in lines.enumerate() {
            if number == MOST_LINES {
                return None;
            }
            root.own |= LineSet::from(is_alive(line, grid.turn())) << number;
            root.other |= LineSet::from(is_alive(line, grid.turn().opponent())) << number;
            for bit in (0..cells.len()).filter(|&bit| line.contains(cells[bit])) {
                cells_of[number] |= 1 << bit;
                lines_through[bit] |= 1 << number;
            }
        }
        Some(Self { cells, root, cells_of, lines_through })
    }

    pub fn through(&self, cell: usize) -> LineSet {
        self.lines_through[cell]
    }

    /// For each of these lines, its cells among `empty`.
    pub fn gaps(&self, lines: LineSet, empty: CellSet) -> impl Iterator<Item = CellSet> {
        lines_in(lines).map(move |line| self.cells_of[line] & empty)
    }

    pub fn play(&self, node: ForcingNode, cell: usize) -> ForcingNode {
        let empty = node.empty & !(1 << cell);
        ForcingNode { empty, other: node.other & !self.through(cell), ..node }.passed()
    }
}
