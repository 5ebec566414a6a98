use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Help;
use crate::tui::theme::{self, wrap};
use crate::tui::widgets::page::Page;

const KEY_COLUMN: usize = 14;

pub fn page(help: &Help, window: Size) -> Page {
    Page::new("How to play", window, |width| {
        let mut rows = wrap(&help.about, width, Style::new());
        rows.push(Line::default());
        for (keys, meaning) in &help.keys {
            rows.extend(entry(keys, meaning, width));
        }
        rows
    })
}

/// The keys beside their meaning or, where that doesn't fit, above it.
fn entry(keys: &str, meaning: &'static str, width: u16) -> Vec<Line<'static>> {
    let keys = Span::styled(format!("{keys:KEY_COLUMN$}"), theme::STRONG);
    if KEY_COLUMN + meaning.len() <= width.into() {
        return vec![Line::from_iter([keys, meaning.into()])];
    }
    let mut rows = vec![Line::from(keys)];
    for row in wrap(meaning, width.saturating_sub(2), Style::new()) {
        rows.push(Line::from(format!("  {row}")));
    }
    rows
}
