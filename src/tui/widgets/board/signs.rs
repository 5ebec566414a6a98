//! What is drawn in and around a cell, at any size. Shape carries every meaning that colour does:
//! corners for the cursor, a dot for the last move, and a double frame for the winning line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::game::Mark;
use crate::tui::widgets::{art, parts};

/// From this many rows to a cell, marks are drawn as pictures.
const PICTURE_MARKS: u16 = 4;

pub fn mark(mark: Mark, area: Rect, style: Style, ascii: bool, buffer: &mut Buffer) {
    if area.height >= PICTURE_MARKS {
        let margin = 1 + area.height / 10;
        // At the smallest sizes only a square has clean diagonals.
        let sides = 2 * margin + u16::from(area.height < 6);
        art::mark(mark, area.inner(Margin::new(sides, margin)), style, ascii, buffer);
    } else {
        parts::centred(Span::styled(mark.to_string(), style), area, 0, buffer);
    }
}

pub fn cursor(area: Rect, style: Style, buffer: &mut Buffer) {
    if area.height == 1 {
        return ends(['[', ']'], area, style, buffer);
    }
    let (right, bottom) = (area.right() - 2, area.bottom() - 1);
    for (x, y, corner) in [
        (area.x, area.y, "┏╸"),
        (right, area.y, "╺┓"),
        (area.x, bottom, "┗╸"),
        (right, bottom, "╺┛"),
    ] {
        buffer.set_string(x, y, corner, style);
    }
}

pub fn frame(area: Rect, style: Style, buffer: &mut Buffer) {
    if area.height == 1 {
        buffer.set_style(area, style.reversed());
        ends(['=', '='], area, style, buffer);
    } else {
        let style = Style::reset().patch(style);
        Block::bordered().border_type(BorderType::Double).border_style(style).render(area, buffer);
    }
}

pub fn last_move(area: Rect, style: Style, buffer: &mut Buffer) {
    let bottom = area.rows().next_back().unwrap_or(area);
    match (area.width, area.height) {
        // The underline still shows when the cursor takes the place of the parentheses.
        (..5, _) => {
            buffer.set_style(area.inner(Margin::new(1, 0)), style.underlined());
            ends(['(', ')'], area, style, buffer);
        }
        (_, 1) => _ = buffer[(area.right() - 2, area.y)].set_char('•').set_style(style),
        (_, ..9) => parts::centred(Span::styled("•", style), bottom, 0, buffer),
        _ => parts::centred(Span::styled("• last move", style), bottom, 0, buffer),
    }
}

/// A character at each end of an area's middle row.
pub fn ends([left, right]: [char; 2], area: Rect, style: Style, buffer: &mut Buffer) {
    let y = area.y + (area.height - 1) / 2;
    buffer[(area.x, y)].set_char(left).set_style(style);
    buffer[(area.right() - 1, y)].set_char(right).set_style(style);
}
