//! Where a board's cells go.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::game::{Cell, Ultimate, Variant};
use crate::tui::outline::Fit;

/// The columns that the rows' numbers take.
const MARGIN: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// A rule between every two cells.
    Ruled,
    /// A dot in each empty cell, or a crossing of lines in a larger one. It leaves more room for stones.
    Dotted,
    /// Nine dotted boards, each in a frame.
    Nested,
}

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    /// The board with its coordinates.
    pub area: Rect,
    pub ruling: Ruling,
    pub cell: Size,
    variant: Variant,
}

impl BoardLayout {
    /// A character is about twice as high as it is wide, so these cells are about square.
    pub fn largest(room: Size, variant: Variant) -> Option<Self> {
        let tallest = room.height / u16::from(variant.rows());
        let mut options = Vec::new();
        if variant.is_three_by_three() {
            let roomy = (4..=tallest).rev().map(|height| (2 * height + 2, height));
            // Two rows have no middle for a number.
            options.extend(
                roomy.chain([(9, 3), (7, 3), (5, 1), (3, 1)]).map(|it| (Ruling::Ruled, it)),
            );
        } else {
            let dotted = if variant.is_ultimate() { Ruling::Nested } else { Ruling::Dotted };
            for pitch in (2..=tallest).rev() {
                if pitch >= 5 && !variant.is_ultimate() {
                    options.push((Ruling::Ruled, (2 * (pitch - 1), pitch - 1)));
                } else {
                    options.push((dotted, (2 * pitch - 1, pitch)));
                }
            }
            options.push((dotted, (3, 1)));
        }
        let layouts =
            options.into_iter().map(|(ruling, cell)| Self::new(ruling, cell.into(), variant));
        layouts.into_iter().find(|it| it.area.width <= room.width && it.area.height <= room.height)
    }

    fn new(ruling: Ruling, cell: Size, variant: Variant) -> Self {
        let layout = Self { area: Rect::ZERO, ruling, cell, variant };
        let last = layout.cell_area(variant.last_cell());
        let frame = u16::from(ruling == Ruling::Nested);
        let area = Rect::new(
            0,
            0,
            last.right().saturating_add(2 * frame),
            last.bottom().saturating_add(frame),
        );
        Self { area, ..layout }
    }

    pub fn at(self, x: u16, y: u16) -> Self {
        Self { area: Rect { x, y, ..self.area }, ..self }
    }

    pub fn fit(&self) -> Fit {
        if self.cell.height > 1 { Fit::Roomy } else { Fit::Cramped }
    }

    pub fn has_coordinates(&self) -> bool {
        !self.variant.is_three_by_three()
    }

    /// The row of the columns' letters. Ultimate's are in its bottom rule, for want of room.
    pub fn letters_row(&self) -> u16 {
        if self.ruling == Ruling::Nested { self.area.bottom() - 1 } else { self.area.y }
    }

    /// The board without its coordinates.
    pub fn inner(&self) -> Rect {
        let Rect { x, y, width, height } = self.area;
        let left = if self.has_coordinates() { MARGIN } else { 0 };
        let top = u16::from(self.has_coordinates() && self.ruling != Ruling::Nested);
        Rect {
            x: x + left,
            y: y + top,
            width: width.saturating_sub(left),
            height: height.saturating_sub(top),
        }
    }

    /// Whether lines run through the cells, as on a board for go.
    pub fn has_crossings(&self) -> bool {
        self.ruling == Ruling::Dotted && self.cell.height > 1
    }

    /// From the first cell's crossing to the last one's.
    pub fn lattice(&self) -> Rect {
        let crossing = |cell| {
            let row = self.label_row(cell);
            Rect { x: row.x + row.width / 2, width: 1, ..row }
        };
        crossing(Cell::at(0, 0)).union(crossing(self.variant.last_cell()))
    }

    /// The space between four crossings.
    pub fn mesh(&self) -> Size {
        Size::new(self.pitch().width - 1, self.pitch().height - 1)
    }

    /// From one cell's corner to the next's.
    fn pitch(&self) -> Size {
        let Size { width, height } = self.cell;
        match self.ruling {
            Ruling::Ruled => Size::new(width + 1, height + 1),
            Ruling::Dotted | Ruling::Nested => Size::new(width + u16::from(height > 1), height),
        }
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        let (mut corner, place) = match self.ruling {
            Ruling::Ruled | Ruling::Dotted => (self.inner().as_position(), cell),
            Ruling::Nested => {
                let (board, place) = Ultimate::split(cell);
                let area = self.board_area(board);
                (Point::new(area.x + 1, area.y), place)
            }
        };
        corner.x =
            corner.x.saturating_add(u16::from(place.column()).saturating_mul(self.pitch().width));
        corner.y = corner.y.saturating_add(u16::from(place.row()) * self.pitch().height);
        Rect::from((corner, self.cell))
    }

    /// The inside of one of Ultimate's frames, which has a blank column at each side.
    pub fn board_area(&self, board: Cell) -> Rect {
        let width = 2 * self.pitch().width + self.cell.width + 2;
        let height = 3 * self.cell.height;
        let x = self.inner().x + 1 + u16::from(board.column()) * (width + 1);
        let y = self.inner().y + 1 + u16::from(board.row()) * (height + 1);
        Rect::new(x, y, width, height)
    }

    /// The row of a cell that holds its letter, number or dot.
    pub fn label_row(&self, cell: Cell) -> Rect {
        let area = self.cell_area(cell);
        let down =
            if self.ruling == Ruling::Ruled { (area.height - 1) / 2 } else { area.height / 2 };
        Rect { y: area.y + down, height: 1, ..area }
    }
}
