//! A 3×3 board with no rules, for where many are shown at once.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::art::Glyph;
use super::parts;
use crate::game::{Cell, Mark};
use crate::tui::theme;
use crate::words::Look;

/// The sizes that a cell can have, from the largest.
pub const CELLS: [Size; 6] = [
    Size::new(11, 5),
    Size::new(9, 4),
    Size::new(7, 3),
    Size::new(5, 2),
    Size::new(3, 1),
    Size::new(2, 1),
];

#[derive(Clone, Copy, Debug)]
pub struct LittleBoard {
    pub corner: Point,
    pub cell: Size,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Faint,
    Plain,
    Filled,
}

impl LittleBoard {
    pub fn cell_area(self, cell: Cell) -> Rect {
        let Size { width, height } = self.cell;
        let x = self.corner.x + u16::from(cell.column()) * width;
        Rect::new(x, self.corner.y + u16::from(cell.row()) * height, width, height)
    }

    pub fn mark(self, cell: Cell, mark: Mark, weight: Weight, buffer: &mut Buffer) {
        let area = self.cell_area(cell);
        let style = theme::mark(mark);
        let glyph = Glyph::centred(mark, area, 2 * area.height - 1);
        match (weight, area.height) {
            (Weight::Faint, _) => self.write(cell, &mark.to_string(), theme::FAINT, buffer),
            (Weight::Plain, ..3) => self.write(cell, &mark.to_string(), style, buffer),
            (Weight::Plain, _) => glyph.draw(area, style, self.look, buffer),
            (Weight::Filled, _) => {
                buffer.set_style(area, style.reversed());
                self.write(cell, &mark.to_string(), style.reversed(), buffer);
            }
        }
    }

    /// A letter stands out only in a filled cell, and a picture best by itself.
    pub fn boldest_weight(self) -> Weight {
        if self.cell.height < 3 { Weight::Filled } else { Weight::Plain }
    }

    pub fn write(self, cell: Cell, text: &str, style: Style, buffer: &mut Buffer) {
        parts::centred(Span::styled(text, style), self.cell_area(cell), 0, buffer);
    }
}
