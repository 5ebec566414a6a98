use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Action, Help};
use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::control::Listed;
use crate::tui::outline::Part;
use crate::tui::request::{Intent, Request};
use crate::tui::theme::{self, wrap};
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::page::Page;
use crate::tui::widgets::parts;
use crate::words::{IS_A_PAGE, padded};

const WIDEST: u16 = 64;
/// With so many columns beside the keys, a meaning may go on in a second row.
const ROOM_TO_WRAP: usize = 40;
/// Where the meanings would not fit beside the keys.
const NARROW_KEY_COLUMN: usize = 4;

pub fn page(help: &Help, window: Size) -> Page {
    let width = window.width.min(WIDEST);
    let rows: Vec<Line> = rows(help, width - FRAME_WIDTH).into_iter().map(|(row, _)| row).collect();
    let area = layout::overlay(Size::new(width, rows.len() as u16 + 2), window);
    Page { title: say!("help-how-to-play"), area, rows }
}

/// A click on a key's name presses it, and one anywhere else closes the help.
pub fn draw(help: &Help, canvas: &mut Canvas<Action>) {
    let page = page(help, canvas.window());
    parts::make_way(page.area, canvas.buffer);
    canvas.on_click(canvas.buffer.area, Intent::App(Request::Close));
    let inner = page.area.inner(Margin::new(2, 1));
    let shown = rows(help, inner.width).into_iter().skip(page.hidden(help.scroll));
    for ((_, listed), area) in shown.zip(inner.rows()) {
        if let Some(Listed { names, meaning, key: Some(key) }) = listed {
            // A finger needs the whole row.
            let width = if IS_A_PAGE { area.width } else { key.to_string().width() as u16 };
            let part = Part::button(format!("{names} {meaning}"));
            canvas.on_press(part, Rect { width, ..area }, Intent::Screen(Action::Press(*key)));
        }
    }
    page.draw(help.scroll, Action::Scroll, canvas);
}

/// Each with the key that it starts with, if it does.
fn rows(help: &Help, width: u16) -> Vec<(Line<'static>, Option<&Listed>)> {
    let mut rows = Vec::new();
    for row in wrap(&help.about, width, Style::new()) {
        rows.push((row, None));
    }
    rows.push((Line::default(), None));
    let keys = help.keys.iter().map(|it| it.names.width() + 2).max().unwrap_or(0);
    let fits = |it: &Listed| keys + it.meaning.width().min(ROOM_TO_WRAP) <= width.into();
    let column = if help.keys.iter().all(fits) { keys } else { NARROW_KEY_COLUMN };
    for listed @ Listed { names, meaning, .. } in &help.keys {
        let mut lines = wrap(meaning, width - column as u16, Style::new());
        if names.width() >= column {
            lines.insert(0, Line::default());
        }
        for (place, mut line) in lines.into_iter().enumerate() {
            let (names, listed) =
                if place == 0 { (names.as_str(), Some(listed)) } else { ("", None) };
            line.spans.insert(0, Span::styled(padded(names, column), theme::STRONG));
            rows.push((line, listed));
        }
    }
    rows
}
