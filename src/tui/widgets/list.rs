//! A list in a frame, which keeps one of its rows in sight.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::parts;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Direction;
use crate::tui::theme;
use crate::words::fit;

/// One of a set, of which one is chosen.
pub fn option(label: &str, is_chosen: bool, is_focused: bool, width: u16) -> Line<'static> {
    let dot = if is_chosen {
        Span::styled("● ", theme::GO)
    } else {
        Span::styled("○ ", theme::FAINT)
    };
    let mut label = Span::from(fit(label, width.saturating_sub(2).into()));
    if is_focused {
        label.style = theme::CHOSEN;
    } else if is_chosen {
        label.style = theme::STRONG;
    }
    Line::from_iter([dot, label])
}

/// A row that does something.
pub fn command(label: &str, is_focused: bool) -> Line<'static> {
    let label = Span::from(label.to_owned());
    Line::from_iter(["  ".into(), if is_focused { label.style(theme::CHOSEN) } else { label }])
}

pub struct List {
    pub title: String,
    pub rows: Vec<Line<'static>>,
    /// The row to keep in sight.
    pub current: usize,
    pub is_focused: bool,
    /// How many rows of the window each of the list's gets.
    pub pitch: u16,
}

impl List {
    /// Gives the place in the list and the area of each row that is in sight.
    pub fn draw<A>(
        self,
        area: Rect,
        go: fn(Direction) -> A,
        canvas: &mut Canvas<A>,
    ) -> Vec<(usize, Rect)> {
        let mut inner = area.inner(Margin::new(1, 1));
        let needed = self.rows.len() * usize::from(self.pitch);
        if needed < inner.height.into() {
            inner = Rect { y: inner.y + 1, height: inner.height - 1, ..inner };
        }
        let room = usize::from(inner.height.div_ceil(self.pitch));
        // One row beyond the current one shows too, so that a click can go on from there.
        let hidden = (self.current + 2).min(self.rows.len()).saturating_sub(room).min(self.current);
        let border = if self.is_focused { theme::STRONG } else { theme::FAINT };
        let mut frame =
            parts::frame(&fit(&self.title, area.width.saturating_sub(5).into()), border);
        if hidden + room < self.rows.len() {
            frame = frame.title_bottom(Line::from(" ▾ ").centered());
        }
        if hidden > 0 {
            frame = frame.title_top(Line::from("▴").right_aligned());
        }
        if room < self.rows.len() && self.is_focused {
            parts::scroll_by_frame(area, go, canvas);
        }
        frame.render(area, canvas.buffer);
        let mut shown = Vec::new();
        let slots = inner.rows().step_by(self.pitch.into());
        for ((place, row), slot) in self.rows.into_iter().enumerate().skip(hidden).zip(slots) {
            row.render(slot.inner(Margin::new(1, 0)), canvas.buffer);
            shown.push((place, slot));
        }
        shown
    }
}
