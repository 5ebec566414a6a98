//! The screen on which a code is shown or typed: a heading, the code in large letters, some words
//! and a row of buttons.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::lettering::{self, Letter};
use super::panel::Advice;
use super::{button, layout};
use crate::game::Mark;
use crate::tui::canvas::Canvas;
use crate::tui::theme;

/// The words keep this many rows when they have fewer, so that the code stays put.
const USUAL_WORDS: u16 = 3;
const BUTTON_WIDTH: u16 = 22;

pub struct Doorway {
    pub heading: String,
    pub groups: Vec<String>,
    pub groups_in_a_row: usize,
    pub words: Advice,
}

impl Doorway {
    pub fn draw<A: Clone>(self, canvas: &mut Canvas<A>) {
        let body = layout::body(canvas.window());
        let is_roomy = body.height >= 20;
        let body = body.inner(Margin::new(u16::from(body.width > 40), u16::from(is_roomy)));
        let width = body.width.min(72);
        let words = theme::wrap_all(&self.words, width, canvas.look);
        let heading = theme::wrap(&self.heading, width, theme::STRONG);
        // In a small window the words come first, and then the code; the footer has the keys.
        let words_height = USUAL_WORDS.max(words.len() as u16).min(body.height - 2);
        let spare = body.height - words_height - 2;
        let heading_height = spare.min(heading.len() as u16);
        let rows = [
            Constraint::Length(heading_height),
            Constraint::Fill(1),
            Constraint::Length(words_height),
            Constraint::Length(if is_roomy { 3 } else { 0 }),
        ];
        let [top, code, under, buttons] = Layout::vertical(rows).areas(body);
        Text::from(heading).centered().render(top, canvas.buffer);
        self.draw_code(code, canvas);
        Text::from(words).centered().render(under, canvas.buffer);
        if !buttons.is_empty() {
            let width = Constraint::Length(
                BUTTON_WIDTH * button::rows(canvas.controls).concat().len() as u16,
            );
            button::draw_all(buttons.centered_horizontally(width), canvas);
        }
    }

    /// In two rows of large letters if they fit, and else in plain ones.
    fn draw_code<A>(&self, area: Rect, canvas: &mut Canvas<A>) {
        let rows = Vec::from_iter(self.groups.chunks(self.groups_in_a_row).map(|it| it.join("-")));
        let halves: [Rect; 2] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
        let room = Rect { height: (area.height / 2).saturating_sub(1), ..area };
        // The widest that a row can be, so that letters keep their size as they are typed.
        let mut scale = lettering::scale_for(&vec!["WWW"; self.groups_in_a_row].join("-"), room);
        if canvas.look.is_ascii() {
            scale -= scale % 2;
        }
        if scale == 0 {
            let plain =
                theme::wrap(&canvas.look.spell(&self.groups.join(" ")), area.width, theme::STRONG);
            let middle = area.centered_vertically(Constraint::Length(plain.len() as u16));
            return Text::from_iter(plain.into_iter().map(Line::centered))
                .render(middle, canvas.buffer);
        }
        for (row, half) in rows.iter().zip(halves) {
            let symbols = Vec::from_iter(row.chars());
            lettering::draw(row, scale, half, canvas.buffer, |place| Letter {
                style: style_of(symbols[place]),
                lift: 0,
            });
        }
    }
}

/// Digits have a colour of their own, which tells 5 from S and 8 from B.
fn style_of(symbol: char) -> Style {
    match symbol {
        '0'..='9' => theme::mark(Mark::O),
        'A'..='Z' => Style::new(),
        _ => theme::FAINT,
    }
}
