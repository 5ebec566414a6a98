//! Who was ahead after each move: X's bars rise from the middle, and O's hang from it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, ReviewScreen};
use crate::coach::Label;
use crate::engine::Expected;
use crate::game::Mark;
use crate::tui::canvas::Canvas;
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::tui::widgets::{art, parts};

/// The columns that the two marks take at the left.
const MARGIN: u16 = 3;
/// A short game's bars are no wider than this.
const WIDEST_BAR: usize = 8;

/// The top row is for pointers, and the others are an even number.
pub fn draw(screen: &ReviewScreen, area: Rect, canvas: &mut Canvas<Action>) {
    let values = screen.review.graph();
    if values.is_empty() {
        return;
    }
    let half = (area.height - 1) / 2;
    let room = usize::from(area.width - MARGIN);
    // Bars of one width look steadier, if they fill most of the room.
    let even = (room / values.len()).min(WIDEST_BAR) * values.len();
    let width = if even >= room * 2 / 3 || even == WIDEST_BAR * values.len() { even } else { room };
    let column_of =
        |ply: usize| area.x + MARGIN + ((2 * ply + 1) * width / (2 * values.len())) as u16;

    for (mark, y) in [(Mark::X, area.y + 1), (Mark::O, area.bottom() - 1)] {
        canvas.buffer.set_span(area.x + 1, y, &parts::mark(mark), 1);
    }
    for across in 0..width {
        // Where moves outnumber columns, a column shows the last of its moves.
        let ply = if width > values.len() {
            across * values.len() / width
        } else {
            ((across + 1) * values.len() - 1) / width
        };
        let column = Rect::new(area.x + MARGIN + across as u16, area.y + 1, 1, 2 * half);
        draw_bar(values[ply], column, canvas);
        canvas.on_click(
            Rect { y: area.y, height: area.height, ..column },
            Intent::Screen(Action::GoTo(ply + 1)),
        );
    }
    let mut point = |ply: usize, sign: &'static str, style: Style| {
        canvas.buffer.set_span(column_of(ply), area.y, &Span::styled(sign, style), 1);
    };
    for key in screen.review.key_moves().iter().filter(|key| key.is_fault()) {
        let style = if key.label == Label::Deciding { theme::WARNING } else { theme::FAINT };
        point(key.ply, "?", style);
    }
    if let Some(ply) = screen.last_ply() {
        point(ply, "▾", Style::reset().patch(theme::STRONG));
    }
}

fn draw_bar(for_x: Option<Expected>, column: Rect, canvas: &mut Canvas<Action>) {
    let half = column.height / 2;
    let axis = (column.x, column.y + half - 1);
    let Some(for_x) = for_x else {
        canvas.buffer[axis].set_char('.').set_style(theme::FAINT);
        return;
    };
    let leader = if for_x > Expected::EVEN { Mark::X } else { Mark::O };
    // A row is two pixels, and half the rows are a sure win.
    let pixels = ((for_x.share() - 0.5).abs() * 4.0 * f64::from(half)).round() as u16;
    let middle = 2 * half;
    let bar = if leader == Mark::X { middle - pixels..middle } else { middle..middle + pixels };
    if leader == Mark::O || pixels == 0 {
        canvas.buffer[axis].set_char('▁').set_style(theme::FAINT);
    }
    if !canvas.look.is_ascii() {
        return art::paint(column, theme::mark(leader), canvas.buffer, |_, y| bar.contains(&y));
    }
    for pixel in bar {
        canvas.buffer.set_span(column.x, column.y + pixel / 2, &parts::mark(leader), 1);
    }
}
