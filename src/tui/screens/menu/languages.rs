//! The menu's last row. Each language is named in its own words, for a child who reads no other.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Action, Detail, Menu};
use crate::sentences;
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::parts;
use crate::words::Language;

/// With its two arrows.
const WIDTH_OF_ONE: u16 = 18;

pub fn draw(menu: &Menu, row: Rect, canvas: &mut Canvas<Action>) {
    let names = Vec::from_iter(menu.languages.iter().map(|&language| name(menu, language)));
    let width = names.iter().map(|name| name.width() as u16).sum();
    if width > row.width {
        return draw_one(menu, row.centered_horizontally(Constraint::Max(WIDTH_OF_ONE)), canvas);
    }
    let mut area = Rect { width: 0, ..row.centered_horizontally(Constraint::Length(width)) };
    for (name, &language) in names.into_iter().zip(&menu.languages) {
        area = Rect { x: area.right(), width: name.content.width() as u16, ..row };
        name.render(area, canvas.buffer);
        let part = Part::Choice { is_chosen: language == sentences::language() };
        canvas.on_press(part, area, Intent::Screen(Action::Speak(language)));
    }
}

fn draw_one(menu: &Menu, area: Rect, canvas: &mut Canvas<Action>) {
    parts::centred(name(menu, sentences::language()), area, 0, canvas.buffer);
    parts::ends(['◂', '▸'], area, Style::new(), canvas.buffer);
    for (forwards, area) in [(true, area), (false, Rect { width: 3, ..area })] {
        let language = menu.neighbouring_language(forwards);
        canvas.on_press(
            Part::button(language.name()),
            area,
            Intent::Screen(Action::Speak(language)),
        );
    }
}

fn name(menu: &Menu, language: Language) -> Span<'static> {
    let name = language.name();
    if language != sentences::language() {
        return format!(" {name} ").into();
    }
    let is_focused = menu.focused_detail() == Some(Detail::Language);
    Span::styled(format!("[{name}]"), if is_focused { theme::CHOSEN } else { theme::STRONG_GO })
}
