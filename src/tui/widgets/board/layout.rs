//! Where a board's cells go.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::game::{Cell, Ultimate, Variant};

/// A group that holds any board, which then has no grid lines.
const WHOLE_BOARD: u16 = 15;

/// Cells of one size, in blocks with a grid line between neighbours. A block is one cell, a small
/// board of Ultimate, or a whole board that has no room for lines.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    /// The board with its coordinates.
    pub area: Rect,
    cell: Size,
    /// How many cells go across a block, and down it.
    group: u16,
    /// The space between the cells of a block.
    gap: u16,
    variant: Variant,
}

impl BoardLayout {
    pub fn largest(room: Size, variant: Variant) -> Option<Self> {
        // A character is about twice as high as it is wide. Two rows have no middle for a letter.
        let roomy = (4..=room.height / u16::from(variant.rows()))
            .rev()
            .map(|height| (2 * height + 2, height));
        let group = if variant.is_ultimate() { 3 } else { 1 };
        let plain = roomy.chain([(9, 3), (7, 3)]).map(|cell| (cell, group, 0));
        let tight = match group {
            1 => vec![((5, 1), 1, 0), ((3, 1), 1, 0), ((3, 1), WHOLE_BOARD, 0)],
            _ => vec![((5, 1), 3, 1), ((3, 1), 3, 1), ((3, 1), 3, 0)],
        };
        plain
            .chain(tight)
            .map(|(cell, group, gap)| {
                Self { area: Rect::ZERO, cell: cell.into(), group, gap, variant }.measured()
            })
            .find(|board| board.area.width <= room.width && board.area.height <= room.height)
    }

    fn measured(self) -> Self {
        let (last, frame) = (self.cell_area(self.variant.last_cell()), self.padding());
        Self { area: Rect::new(0, 0, last.right() + 2 * frame, last.bottom() + frame), ..self }
    }

    pub fn at(self, x: u16, y: u16) -> Self {
        Self { area: Rect { x, y, ..self.area }, ..self }
    }

    /// The blank columns at each side of a block. Such blocks also get room for a frame.
    fn padding(&self) -> u16 {
        self.variant.is_ultimate().into()
    }

    pub fn has_coordinates(&self) -> bool {
        !self.variant.is_three_by_three()
    }

    pub fn has_lines(&self) -> bool {
        self.group != WHOLE_BOARD
    }

    pub fn block(&self) -> Size {
        let span = |size: u16| self.group.saturating_mul(size + self.gap) - self.gap;
        Size::new(span(self.cell.width) + 2 * self.padding(), span(self.cell.height))
    }

    fn origin(&self) -> Point {
        let labels = u16::from(self.has_coordinates());
        Point::new(self.area.x + 3 * labels, self.area.y + labels + self.padding())
    }

    /// The board without its coordinates.
    pub fn grid(&self) -> Rect {
        let (origin, last) = (self.origin(), self.cell_area(self.variant.last_cell()));
        Rect::new(
            origin.x,
            origin.y,
            last.right() + self.padding() - origin.x,
            last.bottom() - origin.y,
        )
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        let offset = |index: u8, block: u16, size: u16| {
            let index = u16::from(index);
            (index / self.group)
                .saturating_mul(block + 1)
                .saturating_add(index % self.group * (size + self.gap))
        };
        let (origin, block) = (self.origin(), self.block());
        let x = origin.x + self.padding() + offset(cell.column(), block.width, self.cell.width);
        let y = origin.y + offset(cell.row(), block.height, self.cell.height);
        Rect::from((Point::new(x, y), self.cell))
    }

    /// The area of one of Ultimate's small boards.
    pub fn board_area(&self, board: Cell) -> Rect {
        let first = self.cell_area(Ultimate::join(board, Cell::at(0, 0)));
        Rect::from((Point::new(first.x - self.padding(), first.y), self.block()))
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.variant.cells().iter().find(|&cell| self.cell_area(cell).contains(point))
    }
}
