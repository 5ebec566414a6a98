//! The keys at the bottom of the window: those of a screen's table that have a hint.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::tui::bindings::Binding;
use crate::tui::screen::Canvas;
use crate::tui::theme;

const GAP: u16 = 2;

pub fn draw<A: Clone>(bindings: &[Binding<A>], canvas: &mut Canvas<A>) {
    let hinted = Vec::from_iter(bindings.iter().filter(|binding| binding.hint.is_some()));
    if let Some(row) = canvas.buffer.area.rows().next_back()
        && !hinted.is_empty()
    {
        draw_row(hinted, row, canvas);
    }
}

/// Those that don't fit are dropped from the end, except for the last two.
fn draw_row<A: Clone>(bindings: Vec<&Binding<A>>, row: Rect, canvas: &mut Canvas<A>) {
    let mut keys = Vec::from_iter(bindings.into_iter().map(|binding| (binding, words(binding))));
    let mut width = keys.iter().map(|(_, words)| words.width() as u16 + GAP).sum::<u16>() - GAP;
    while keys.len() > 2 && width >= row.width {
        let (_, dropped) = keys.remove(keys.len() - 3);
        width -= dropped.width() as u16 + GAP;
    }
    Clear.render(row, canvas.buffer);
    let mut x = row.width.saturating_sub(width) / 2;
    for (binding, words) in keys {
        let area = Rect { x, width: words.width() as u16, ..row }.intersection(row);
        words.render(area, canvas.buffer);
        // Where there are two arrows, the second starts one character in.
        for (x, intent) in (area.x..).zip(binding.clicks()) {
            canvas.on_click(Rect { x, ..area }.intersection(area), intent);
        }
        x = area.right() + GAP;
    }
}

fn words<A: Clone>(binding: &Binding<A>) -> Line<'static> {
    let hint = format!(" {}", binding.hint.unwrap_or_default());
    Line::from_iter([
        Span::styled(binding.short_name(), theme::STRONG),
        Span::styled(hint, theme::FAINT),
    ])
}
