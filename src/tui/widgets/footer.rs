//! The keys at the bottom of the window: those of a screen's table that have a hint.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::tui::bindings::Binding;
use crate::tui::theme;

pub fn draw<A: Clone>(bindings: &[Binding<A>], buffer: &mut Buffer) {
    let hinted = bindings.iter().filter(|binding| binding.hint.is_some());
    let (upper, lower): (Vec<_>, Vec<_>) = hinted.partition(|binding| binding.is_raised);
    for (row, keys) in buffer.area.rows().rev().zip([lower, upper]) {
        if !keys.is_empty() {
            draw_row(keys, row, buffer);
        }
    }
}

/// Those that don't fit are dropped from the end, except for the last two.
fn draw_row<A: Clone>(mut keys: Vec<&Binding<A>>, row: Rect, buffer: &mut Buffer) {
    while keys.len() > 2 && line(&keys).width() >= row.width.into() {
        keys.remove(keys.len() - 3);
    }
    Clear.render(row, buffer);
    line(&keys).render(row, buffer);
}

fn line<A: Clone>(keys: &[&Binding<A>]) -> Line<'static> {
    let mut line = Line::default().centered();
    for binding in keys {
        if !line.spans.is_empty() {
            line.push_span("  ");
        }
        line.push_span(Span::styled(binding.names().swap_remove(0), theme::STRONG));
        line.push_span(Span::styled(
            format!(" {}", binding.hint.unwrap_or_default()),
            theme::FAINT,
        ));
    }
    line
}
