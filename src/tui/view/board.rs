//! The board. Shape carries every meaning that colour does: corners for the cursor, a dot for the
//! last move, and a double frame for the winning line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::{art, parts};
use crate::coach::verdict;
use crate::engine::Analysis;
use crate::game::{Cell, Game, Mark, Position};
use crate::look::Look;
use crate::tui::layout::BoardLayout;
use crate::tui::theme;

/// From this many rows to a cell, marks are drawn as pictures.
const PICTURE_MARKS: u16 = 4;

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub cursor: Option<Cell>,
    pub analysis: Option<&'a Analysis>,
    pub look: Look,
}

impl BoardView<'_> {
    pub fn draw(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        grid_lines(layout, buffer);
        let position = self.game.position();
        let (winning, playable) = (position.winning_cells(), position.legal_moves());
        for cell in position.variant().cells() {
            let area = layout.cell_area(cell);
            if let Some(mark) = position.mark_at(cell) {
                let fades = !winning.is_empty() && !winning.contains(cell);
                let style = if fades { theme::mark(mark).dim() } else { theme::mark(mark) };
                draw_mark(mark, area, style, self.look.ascii, buffer);
                if winning.contains(cell) {
                    winning_frame(area, style, buffer);
                }
                if self.game.moves().last() == Some(&cell) {
                    last_move_dot(area, style, buffer);
                }
            } else if playable.contains(cell) {
                self.draw_number(cell, area, buffer);
            }
        }
        if let Some(cell) = self.cursor {
            cursor(layout.cell_area(cell), theme::mark(position.turn()), buffer);
        }
    }

    fn draw_number(&self, cell: Cell, area: Rect, buffer: &mut Buffer) {
        let number = self.look.numbering.number(cell);
        let style = if self.cursor == Some(cell) { theme::STRONG } else { theme::FAINT };
        parts::centred(Span::styled(number.to_string(), style), area, 0, buffer);
        if let Some(proof) = self.analysis.and_then(|analysis| analysis.proof(cell)) {
            // In a single row the value takes the number's place. In three, it shares a row with the cursor's corners.
            let (lower, taken) = match area.height {
                1 => (0, 2),
                3 => (1, 4),
                _ => (1, 0),
            };
            let words = verdict(proof, (area.width - taken).into());
            parts::centred(Span::styled(words, theme::value(proof.value)), area, lower, buffer);
        }
    }
}

fn grid_lines(layout: &BoardLayout, buffer: &mut Buffer) {
    let BoardLayout { area, cell, .. } = *layout;
    for point in area.positions() {
        let between_columns = (point.x - area.x) % (cell.width + 1) == cell.width;
        let between_rows = (point.y - area.y) % (cell.height + 1) == cell.height;
        let line = match (between_columns, between_rows) {
            (true, true) => '┼',
            (true, false) => '│',
            (false, true) => '─',
            (false, false) => continue,
        };
        buffer[point].set_char(line).set_style(theme::FAINT);
    }
}

fn draw_mark(mark: Mark, area: Rect, style: Style, ascii: bool, buffer: &mut Buffer) {
    if area.height >= PICTURE_MARKS {
        let margin = 1 + area.height / 10;
        // At the smallest sizes only a square has clean diagonals.
        let sides = 2 * margin + u16::from(area.height < 6);
        art::mark(mark, area.inner(Margin::new(sides, margin)), style, ascii, buffer);
    } else {
        parts::centred(Span::styled(mark.to_string(), style), area, 0, buffer);
    }
}

fn cursor(area: Rect, style: Style, buffer: &mut Buffer) {
    if area.height == 1 {
        return ends(['[', ']'], area, style, buffer);
    }
    let (right, bottom) = (area.right() - 2, area.bottom() - 1);
    for (x, y, corner) in [
        (area.x, area.y, "┏╸"),
        (right, area.y, "╺┓"),
        (area.x, bottom, "┗╸"),
        (right, bottom, "╺┛"),
    ] {
        buffer.set_string(x, y, corner, style);
    }
}

fn winning_frame(area: Rect, style: Style, buffer: &mut Buffer) {
    if area.height == 1 {
        buffer.set_style(area, style.reversed());
        ends(['=', '='], area, style, buffer);
    } else {
        Block::bordered().border_type(BorderType::Double).border_style(style).render(area, buffer);
    }
}

fn last_move_dot(area: Rect, style: Style, buffer: &mut Buffer) {
    let bottom = area.rows().next_back().unwrap_or(area);
    match area.height {
        1 => _ = buffer[(area.right() - 2, area.y)].set_char('•').set_style(style),
        ..9 => parts::centred(Span::styled("•", style), bottom, 0, buffer),
        _ => parts::centred(Span::styled("• last move", style), bottom, 0, buffer),
    }
}

fn ends([left, right]: [char; 2], area: Rect, style: Style, buffer: &mut Buffer) {
    buffer[(area.x, area.y)].set_char(left).set_style(style);
    buffer[(area.right() - 1, area.y)].set_char(right).set_style(style);
}
