//! The latest moves, a pair to a row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::coach::Mistake;
use crate::game::{Game, Mark, Variant};
use crate::sentences::{self, say};
use crate::tui::theme;
use crate::tui::widgets::parts;

/// Five pairs are a whole game of 3×3.
const LEAST: u16 = 5 + 2;

/// What two such as " 2 O upper right ?" need.
fn width_for_places() -> u16 {
    let widths = Variant::CLASSIC.cells().iter().map(|cell| sentences::place(cell).width());
    2 * (" 2 O  ?".len() + widths.max().unwrap_or(0)) as u16
}

/// How many of these spare rows it takes, inside a frame with room for this width.
pub fn height(game: &Game, spare: u16, width: u16) -> u16 {
    let has_places = game.variant().is_three_by_three();
    if spare < LEAST || (has_places && width < width_for_places()) {
        0
    } else if has_places {
        LEAST
    } else {
        spare
    }
}

pub fn draw(game: &Game, mistakes: &[Mistake], area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let frame = parts::frame(&say!("panel-moves"), theme::FAINT);
    let inner = frame.inner(area);
    frame.render(area, buffer);
    let column = usize::from(inner.width / 2);
    let mut rows: Vec<Line> = Vec::new();
    for (ply, &cell) in game.moves().iter().enumerate() {
        let mark = Mark::after(ply);
        let mut entry = Line::from_iter([
            Span::styled(format!("{:2} ", ply + 1), theme::FAINT),
            parts::mark(mark),
            format!(" {}", sentences::cell(cell, game.variant())).into(),
        ]);
        if mistakes.iter().any(|mistake| mistake.ply == ply) {
            entry.push_span(Span::styled(" ?", theme::WARNING));
        }
        match rows.last_mut() {
            Some(row) if mark == Mark::O => {
                row.push_span(" ".repeat(column.saturating_sub(row.width())));
                row.spans.extend(entry.spans);
            }
            _ => rows.push(entry),
        }
    }
    let hidden = rows.len().saturating_sub(inner.height.into());
    Text::from(rows.split_off(hidden)).render(inner, buffer);
}
