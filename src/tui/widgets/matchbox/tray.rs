//! Rows of beads in a cell, filled from the bottom. All sizes are in pixels.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::widgets::art;
use crate::words::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Solid,
    Hollow,
}

pub struct Tray {
    area: Rect,
    side: u16,
    gap: u16,
    columns: u16,
    /// Under the lowest row.
    floor: u16,
    /// ASCII has no half blocks, so there every edge is between two rows.
    is_coarse: bool,
}

impl Tray {
    /// With the largest beads of which so many fit.
    pub fn holding(beads: u32, area: Rect, look: Look) -> Self {
        let is_coarse = look.is_ascii();
        let floor = u16::from(!is_coarse);
        let height = 2 * area.height - floor;
        let with_side = |side: u16| {
            let gap = if is_coarse { 2 } else { 1 + side / 8 };
            let columns = ((area.width + gap) / (side + gap)).min(beads as u16).max(1);
            Self { area, side, gap, columns, floor, is_coarse }
        };
        let holds_all =
            |it: &Self| u32::from(it.columns * ((height + it.gap) / it.pitch())) >= beads;
        let sides = (2..=height.min(area.width / 2))
            .rev()
            .filter(|side| !is_coarse || side.is_multiple_of(2));
        sides.map(with_side).find(holds_all).unwrap_or(Self { gap: 1, ..with_side(1) })
    }

    fn pitch(&self) -> u16 {
        self.side + self.gap
    }

    /// Draws the beads in these places.
    pub fn draw(&self, places: Range<u32>, fill: Fill, style: Style, buffer: &mut Buffer) {
        let left = (self.area.width + self.gap).saturating_sub(self.columns * self.pitch()) / 2;
        let bottom = 2 * self.area.height - 1 - self.floor;
        art::paint(self.area, style, buffer, |x, y| {
            let (Some(across), Some(up)) = (x.checked_sub(left), bottom.checked_sub(y)) else {
                return false;
            };
            let column = across / self.pitch();
            let place = u32::from(up / self.pitch() * self.columns + column);
            column < self.columns
                && places.contains(&place)
                && self.covers(across % self.pitch(), up % self.pitch(), fill)
        });
    }

    /// Whether a bead has this pixel.
    fn covers(&self, x: u16, y: u16, fill: Fill) -> bool {
        if x >= self.side || y >= self.side {
            return false;
        }
        // From its middle, in half pixels.
        let [across, up] = [x, y].map(|it| (2 * it + 1).abs_diff(self.side));
        let depth = f32::from(self.side) - f32::from(across).hypot(f32::from(up));
        // A circle of under five pixels would look like a flower.
        let is_square = self.side < 5 || self.is_coarse;
        match fill {
            Fill::Solid => is_square || depth >= 0.0,
            Fill::Hollow if self.side < 3 => x == 0,
            Fill::Hollow if self.is_coarse => across == self.side - 1,
            Fill::Hollow if is_square => across.max(up) == self.side - 1,
            Fill::Hollow => (0.0..2.2).contains(&depth),
        }
    }
}
