//! A page of text that covers the screen and scrolls.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{layout, parts};
use crate::tui::bindings::Binding;
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{Canvas, Intent, Request};
use crate::tui::theme;

const WIDEST: u16 = 60;

/// How many rows are hidden above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll(usize);

pub struct Page {
    title: &'static str,
    /// Where the page goes, its frame included.
    area: Rect,
    rows: Vec<Line<'static>>,
}

impl Page {
    /// `rows` is given the width that they have.
    pub fn new(
        title: &'static str,
        window: Size,
        rows: impl FnOnce(u16) -> Vec<Line<'static>>,
    ) -> Self {
        let width = window.width.min(WIDEST);
        let rows = rows(width.saturating_sub(layout::FRAME_WIDTH));
        let height = u16::try_from(rows.len() + 2).unwrap_or(u16::MAX);
        Self { title, area: layout::overlay(Size::new(width, height), window), rows }
    }

    pub fn bindings<A: Clone>(&self, scroll: fn(Direction) -> A) -> Vec<Binding<A>> {
        vec![
            Binding::arrows(scroll).help("Scroll").hint_if(self.last_scroll() > 0, "scroll"),
            Binding::request(&[Key::Enter, Key::Char(' '), Key::Char('s')], Request::Close),
            Binding::show_help(),
            Binding::close().hint("back"),
            Binding::quit().hint("quit"),
        ]
    }

    pub fn scrolled(&self, Scroll(hidden): Scroll, direction: Direction) -> Scroll {
        let hidden = hidden.min(self.last_scroll());
        if direction.is_forwards() {
            Scroll((hidden + 1).min(self.last_scroll()))
        } else {
            Scroll(hidden.saturating_sub(1))
        }
    }

    /// A click anywhere closes it.
    pub fn draw<A>(self, Scroll(hidden): Scroll, canvas: &mut Canvas<A>) {
        let hidden = hidden.min(self.last_scroll());
        let mut frame = parts::frame(self.title, theme::STRONG);
        if hidden < self.last_scroll() {
            frame = frame.title_bottom(Line::from(" more below ").centered());
        }
        let rows: Vec<Line> = self.rows.into_iter().skip(hidden).collect();
        parts::overlay(Paragraph::new(rows).block(frame), self.area, canvas.buffer);
        canvas.on_click(canvas.buffer.area, Intent::App(Request::Close));
    }

    fn last_scroll(&self) -> usize {
        self.rows.len().saturating_sub(self.area.height.saturating_sub(2).into())
    }
}
