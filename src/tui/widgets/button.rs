//! Buttons.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::parts;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Intent};
use crate::tui::theme;
use crate::words::fit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Usual,
    /// The one to press next.
    Main,
    /// It has nothing to do just now.
    Idle,
    /// The keyboard is on it.
    Focused,
}

pub struct Button<A> {
    label: &'static str,
    /// It follows the label, if there is room.
    detail: String,
    key: Option<Key>,
    intent: Intent<A>,
    emphasis: Emphasis,
}

impl<A> Button<A> {
    pub fn new(label: &'static str, key: impl Into<Option<Key>>, intent: Intent<A>) -> Self {
        Self { label, detail: String::new(), key: key.into(), intent, emphasis: Emphasis::Usual }
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn idle_if(self, is_idle: bool) -> Self {
        if is_idle { self.emphasis(Emphasis::Idle) } else { self }
    }

    /// With three rows or more it has a frame, and with fewer it has brackets.
    pub fn draw(self, area: Rect, canvas: &mut Canvas<A>) {
        let (border, frame) = match self.emphasis {
            Emphasis::Usual | Emphasis::Idle => (BorderType::Rounded, theme::FAINT),
            Emphasis::Main | Emphasis::Focused => (BorderType::Thick, theme::GO),
        };
        if area.height >= 3 {
            Block::bordered().border_type(border).border_style(frame).render(area, canvas.buffer);
        } else {
            parts::ends(['[', ']'], area, frame, canvas.buffer);
        }
        let room = usize::from(area.width.saturating_sub(2));
        parts::centred(self.words(room, canvas), area, 0, canvas.buffer);
        canvas.on_click(area, self.intent);
    }

    /// As much as fits.
    fn words(&self, room: usize, canvas: &Canvas<A>) -> Line<'static> {
        let style = match self.emphasis {
            Emphasis::Usual => Style::new(),
            Emphasis::Main => theme::STRONG,
            Emphasis::Idle => theme::FAINT,
            Emphasis::Focused => theme::CHOSEN,
        };
        let in_full = format!("{}{}", self.label, canvas.look.spell(&self.detail));
        let key = self.key.map(|key| format!("  {key}")).unwrap_or_default();
        for (label, key) in [(&*in_full, &*key), (&in_full, ""), (self.label, &key)] {
            let label = Span::styled(label.to_owned(), style);
            let words = Line::from_iter([label, Span::styled(key.to_owned(), theme::FAINT)]);
            if words.width() <= room {
                return words;
            }
        }
        Line::styled(fit(self.label, room), style)
    }
}

/// Side by side, in equal shares.
pub fn draw_row<A>(buttons: Vec<Button<A>>, area: Rect, canvas: &mut Canvas<A>) {
    let gap = area.width % 2;
    let count = buttons.len() as u16;
    let left = |place: u16| area.x + (place * (area.width + gap) + count / 2) / count;
    for (place, button) in (0..).zip(buttons) {
        let width = (left(place + 1) - left(place)).saturating_sub(gap);
        button.draw(Rect { x: left(place), width, ..area }, canvas);
    }
}
