//! Text in a frame, which scrolls.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::parts;
use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Direction;
use crate::tui::theme;

/// How many rows are hidden above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll(usize);

pub struct Page {
    pub title: String,
    /// Where the page goes, its frame included.
    pub area: Rect,
    pub rows: Vec<Line<'static>>,
}

impl Page {
    pub fn scrolls(&self) -> bool {
        self.last_scroll() > 0
    }

    pub fn hidden(&self, Scroll(hidden): Scroll) -> usize {
        hidden.min(self.last_scroll())
    }

    pub fn scrolled(&self, scroll: Scroll, direction: Direction) -> Scroll {
        let hidden = self.hidden(scroll);
        Scroll(if direction.is_forwards() { hidden + 1 } else { hidden.saturating_sub(1) })
    }

    /// A click on the top or the bottom of its frame scrolls it.
    pub fn draw<A>(self, scroll: Scroll, action: fn(Direction) -> A, canvas: &mut Canvas<A>) {
        let text = Vec::from_iter(self.rows.iter().map(Line::to_string)).join(" ");
        canvas.announce([self.title.clone(), text]);
        let hidden = self.hidden(scroll);
        let mut frame = parts::frame(&self.title, theme::FAINT);
        if hidden < self.last_scroll() {
            frame = frame.title_bottom(
                Line::styled(format!(" ▾ {} ", say!("more-below")), theme::STRONG.not_dim())
                    .centered(),
            );
        }
        if self.scrolls() {
            parts::scroll_by_frame(self.area, action, canvas);
        }
        let rows: Vec<Line> = self.rows.into_iter().skip(hidden).collect();
        Paragraph::new(rows).block(frame).render(self.area, canvas.buffer);
    }

    fn last_scroll(&self) -> usize {
        self.rows.len().saturating_sub(self.area.height.saturating_sub(2).into())
    }
}
