//! The players and their score, as large as there is room for.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::game::{ByMark, Mark};
use crate::record::Side;
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::lettering::{self, Letter};
use crate::tui::widgets::parts;
use crate::words::{Look, fit};

#[derive(Clone, Copy)]
pub struct Score {
    pub wins: ByMark<u32>,
    pub draws: u32,
}

impl Score {
    /// With the names, if they fit.
    pub fn in_one_row(self, sides: &ByMark<Side>, width: u16, look: Look) -> Line<'static> {
        let row = |has_names: bool| {
            let mut row = Line::default();
            for mark in Mark::BOTH {
                let label = if has_names {
                    look.spell(&sentences::name(&sides[mark].name)).into_owned()
                } else {
                    mark.to_string()
                };
                row.push_span(Span::styled(label, theme::mark(mark)));
                row.push_span(Span::styled(
                    format!(" {}  ", parts::score(self.wins[mark])),
                    theme::STRONG,
                ));
            }
            if !has_names || self.draws > 0 {
                row.push_span(Span::styled(
                    say!("panel-draws-count", draws = parts::score(self.draws)),
                    theme::FAINT,
                ));
            }
            row
        };
        row(row(true).width() <= width.into())
    }
}

/// The rows that it would like in a panel of this size, and the fewest that it can do with.
pub fn heights(score: Option<Score>, panel: Rect, look: Look) -> [u16; 2] {
    if score.is_none() {
        return [4, 4];
    }
    if look.is_ascii() || panel.width < 42 {
        return [5, 3];
    }
    match panel.height {
        44.. => [10, 5],
        28.. => [6, 5],
        _ => [5, 3],
    }
}

/// `on_name` is what a click on each name does.
pub fn draw<A: Clone>(
    score: Option<Score>,
    sides: &ByMark<Side>,
    on_name: ByMark<Option<Intent<A>>>,
    area: Rect,
    canvas: &mut Canvas<A>,
) {
    if area.is_empty() {
        return;
    }
    let frame = parts::frame(
        &if score.is_some() { say!("panel-score") } else { say!("panel-players") },
        theme::FAINT,
    );
    let inner = frame.inner(area);
    frame.render(area, canvas.buffer);
    let names = ByMark::from_fn(|mark| {
        let name = canvas.look.spell(&sentences::name(&sides[mark].name)).into_owned();
        if on_name[mark].is_some() { name + " ▾" } else { name }
    });
    let [x, o] = Layout::horizontal([Constraint::Fill(1); 2]).areas(inner);
    let mut places = ByMark::new(x, o);
    match score {
        Some(score) if inner.height == 1 => score
            .in_one_row(sides, inner.width, canvas.look)
            .centered()
            .render(inner, canvas.buffer),
        Some(score) if inner.height > 3 => draw_large(score, &names, inner, canvas.buffer),
        _ => {
            Text::from(list(score, &names, inner.width)).render(inner, canvas.buffer);
            places = ByMark::from_fn(|mark| Rect { y: inner.y + mark as u16, height: 1, ..inner });
        }
    }
    for mark in Mark::BOTH {
        if let Some(intent) = on_name[mark].clone() {
            canvas.on_press(Part::button(say!("picker-who-is-mark", mark)), places[mark], intent);
        }
    }
}

fn list(score: Option<Score>, names: &ByMark<String>, width: u16) -> Vec<Line<'static>> {
    let row = |sign: Span<'static>, name: &str, style, count: Option<u32>| {
        let count = count.map(|count| format!(" {}", parts::score(count))).unwrap_or_default();
        let name = parts::column(name, usize::from(width) - 2 - count.len());
        Line::from_iter([
            sign,
            " ".into(),
            Span::styled(name, style),
            Span::styled(count, theme::STRONG),
        ])
    };
    let mut rows = Vec::new();
    for mark in Mark::BOTH {
        rows.push(row(
            parts::mark(mark),
            &names[mark],
            Style::new(),
            score.map(|it| it.wins[mark]),
        ));
    }
    if let Some(score) = score {
        rows.push(row(" ".into(), &say!("panel-draws"), theme::FAINT, Some(score.draws)));
    }
    rows
}

/// Side by side, each name over its number.
fn draw_large(score: Score, names: &ByMark<String>, area: Rect, buffer: &mut Buffer) {
    let middle = Constraint::Length(area.width / 6 + 1);
    let [x, draws, o] =
        Layout::horizontal([Constraint::Fill(1), middle, Constraint::Fill(1)]).areas(area);
    for (mark, area) in Mark::BOTH.into_iter().zip([x, o]) {
        let name = format!(" {}", fit(&names[mark], usize::from(area.width) - 2));
        let title = Line::from_iter([parts::mark(mark), Span::styled(name, theme::STRONG)]);
        draw_count(title, score.wins[mark], theme::mark(mark), area, buffer);
    }
    draw_count(
        Line::styled(say!("panel-draws"), theme::FAINT),
        score.draws,
        Style::new(),
        draws,
        buffer,
    );
}

fn draw_count(title: Line, count: u32, style: Style, area: Rect, buffer: &mut Buffer) {
    let top = area.y + u16::from(area.height > 6);
    title.centered().render(Rect { y: top, height: 1, ..area }, buffer);
    let below = Rect { y: top + 1, height: area.bottom() - top - 1, ..area };
    let digits = parts::score(count);
    match lettering::scale_for(&digits, below) {
        0 => parts::centred(Span::styled(digits, theme::STRONG), below, 0, buffer),
        scale => lettering::draw(&digits, scale, below, buffer, |_| Letter { style, lift: 0 }),
    }
}
