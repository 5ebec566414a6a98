//! Marks of any size, drawn with half blocks: two square pixels to a character.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::Mark;

/// Fills the area with a mark. In ASCII it is made of its own letter.
pub fn mark(mark: Mark, area: Rect, style: Style, ascii: bool, buffer: &mut Buffer) {
    let (half_width, half_height) = (f32::from(area.width) / 2.0, f32::from(area.height));
    let stroke = (half_height / 2.6).max(1.1);
    let letter = ascii.then_some(if mark == Mark::X { 'X' } else { 'O' });
    paint(area, style, letter, buffer, |x, y| {
        // Both marks are the same in each quarter, so measure from the middle.
        let across = (f32::from(x) + 0.5 - half_width).abs();
        let down = (f32::from(y) + 0.5 - half_height).abs();
        match mark {
            Mark::X => {
                let across = across - (half_width - half_height) / 2.0;
                let along = f32::midpoint(across, down).min(half_height - stroke / 2.0);
                (across - along).powi(2) + (down - along).powi(2) <= (stroke * 0.55).powi(2)
            }
            Mark::O => {
                // A little squarer than a circle, which looks pointed at few pixels.
                let reach = |distance: f32, radius: f32| (distance / radius).powi(9).sqrt().sqrt();
                let within = |inset: f32| {
                    reach(across, half_width - inset * 1.2) + reach(down, half_height - inset)
                        <= 1.0
                };
                within(0.0) && !within(stroke * 0.8)
            }
        }
    });
}

fn paint(
    area: Rect,
    style: Style,
    letter: Option<char>,
    buffer: &mut Buffer,
    is_set: impl Fn(u16, u16) -> bool,
) {
    for point in area.positions() {
        let (x, y) = (point.x - area.x, 2 * (point.y - area.y));
        let block = match (is_set(x, y), is_set(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        buffer[point].set_char(letter.unwrap_or(block)).set_style(style);
    }
}
