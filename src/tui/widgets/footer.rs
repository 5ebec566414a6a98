//! The keys at the bottom of the window: those of a screen's table that have a hint.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::outline::Part;
use crate::tui::theme;

const GAP: u16 = 2;

pub fn draw<A: Clone>(canvas: &mut Canvas<A>) {
    let hinted = Vec::from_iter(canvas.controls.iter().filter(|control| control.hint.is_some()));
    if let Some(row) = canvas.buffer.area.rows().next_back()
        && !hinted.is_empty()
    {
        draw_row(hinted, row, canvas);
    }
}

/// Those that don't fit are dropped from the end, except for the last two. If even those don't
/// fit, the first is only its key.
fn draw_row<A: Clone>(controls: Vec<&Control<A>>, row: Rect, canvas: &mut Canvas<A>) {
    let mut keys = Vec::from_iter(controls.into_iter().map(|control| (control, words(control))));
    let mut width = keys.iter().map(|(_, words)| words.width() as u16 + GAP).sum::<u16>() - GAP;
    while keys.len() > 2 && width >= row.width {
        let (_, dropped) = keys.remove(keys.len() - 3);
        width -= dropped.width() as u16 + GAP;
    }
    if width > row.width
        && let Some(hint) = keys[0].1.spans.pop()
    {
        width -= hint.width() as u16;
    }
    Clear.render(row, canvas.buffer);
    let mut x = row.width.saturating_sub(width) / 2;
    for (control, words) in keys {
        let area = Rect { x, width: words.width() as u16, ..row }.intersection(row);
        words.render(area, canvas.buffer);
        // Where there are two arrows, the second starts one character in.
        for (x, (key, intent)) in (area.x..).zip(control.clicks()) {
            let label = format!("{key} {}", control.hint.as_deref().unwrap_or_default());
            canvas.on_press(Part::button(label), Rect { x, ..area }.intersection(area), intent);
        }
        x = area.right() + GAP;
    }
}

fn words<A: Clone>(control: &Control<A>) -> Line<'static> {
    let hint = format!(" {}", control.hint.as_deref().unwrap_or_default());
    Line::from_iter([
        Span::styled(control.short_name(), theme::STRONG),
        Span::styled(hint, theme::FAINT),
    ])
}
