//! Pictures of any size, in square pixels: two to a character, one above the other.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::Mark;
use crate::words::Look;

/// A mark in a square, placed in pixels from the upper left of some area.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub mark: Mark,
    pub left: u16,
    pub top: u16,
    pub side: u16,
}

impl Glyph {
    /// In the middle of an area, and at most this large.
    pub fn centred(mark: Mark, area: Rect, largest: u16) -> Self {
        let side = largest.min(area.width).min(2 * area.height);
        // Only so can it be exactly in the middle.
        let side = side.saturating_sub((area.width - side) % 2);
        Self {
            mark,
            left: (area.width - side) / 2,
            top: (2 * area.height - side).div_ceil(2),
            side,
        }
    }

    pub fn draw(self, area: Rect, style: Style, look: Look, buffer: &mut Buffer) {
        if look.is_ascii() {
            self.draw_in_letters(area, style, buffer);
        } else {
            paint(area, style, buffer, |x, y| self.covers(x, y));
        }
    }

    /// Fills the area below its first `blank` rows of pixels, with the mark cut out.
    pub fn draw_cut_out(
        self,
        area: Rect,
        blank: u16,
        style: Style,
        look: Look,
        buffer: &mut Buffer,
    ) {
        if look.is_ascii() {
            buffer.set_style(area, style.reversed());
            self.draw_in_letters(area, style.reversed(), buffer);
        } else {
            paint(area, style, buffer, |x, y| y >= blank && !self.covers(x, y));
        }
    }

    fn draw_in_letters(self, area: Rect, style: Style, buffer: &mut Buffer) {
        for point in area.positions() {
            let x = point.x - area.x;
            let y = 2 * (point.y - area.y);
            // Of a character's two pixels, the one that is nearer the mark's edge.
            let y = if y < self.top + self.side / 2 { y.max(self.top).min(y + 1) } else { y + 1 };
            if self.covers(x, y) || y == self.top + self.side && self.covers(x, y - 1) {
                buffer[point].set_symbol(&self.mark.to_string()).set_style(style);
            }
        }
    }

    fn covers(self, x: u16, y: u16) -> bool {
        let Self { left, top, side, .. } = self;
        if !(left..left + side).contains(&x) || !(top..top + side).contains(&y) {
            return false;
        }
        // Both marks are the same in each quarter, so measure from the middle, in half pixels.
        let across = (2 * (x - left) + 1).abs_diff(side);
        let down = (2 * (y - top) + 1).abs_diff(side);
        match self.mark {
            Mark::X => {
                let spread = if side < 7 { 0 } else { (side + 2) / 8 };
                let is_past_the_tip = spread > 1 && across + down > 2 * (side - spread);
                across.abs_diff(down) <= 2 * spread && !is_past_the_tip
            }
            Mark::O => {
                let distance = f32::from(across).hypot(f32::from(down));
                let stroke = if side < 7 { 2.0 } else { 0.47 * f32::from(side) };
                distance <= f32::from(side) && distance > f32::from(side) - stroke
            }
        }
    }
}

/// Sets the pixels of an area. A full character is a reversed space and an upper half a reversed
/// lower one, because in many fonts the blocks for those leave seams between rows.
pub fn paint(area: Rect, style: Style, buffer: &mut Buffer, is_set: impl Fn(u16, u16) -> bool) {
    for point in area.intersection(buffer.area).positions() {
        let x = point.x - area.x;
        let y = 2 * (point.y - area.y);
        match (is_set(x, y), is_set(x, y + 1)) {
            (true, true) => buffer[point].set_char(' ').set_style(style.reversed()),
            (true, false) => buffer[point].set_char('▄').set_style(style.reversed()),
            (false, true) => buffer[point].set_char('▄').set_style(style),
            (false, false) => continue,
        };
    }
}
