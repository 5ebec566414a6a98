//! What is drawn in a cell, at any size. Shape carries every meaning that colour does: corners for
//! the cursor, a dot for the last move, and a filled cell for the winning line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::layout::{BoardLayout, Ruling};
use crate::game::{Cell, Mark};
use crate::tui::theme;
use crate::tui::widgets::art::{self, Glyph};
use crate::tui::widgets::parts;
use crate::words::Look;

/// One cell of a board, to be drawn in.
pub struct Signs<'a> {
    area: Rect,
    label_row: Rect,
    ruling: Ruling,
    look: Look,
    buffer: &'a mut Buffer,
}

impl<'a> Signs<'a> {
    pub fn new(layout: &BoardLayout, cell: Cell, look: Look, buffer: &'a mut Buffer) -> Self {
        Self {
            area: layout.cell_area(cell),
            label_row: layout.label_row(cell),
            ruling: layout.ruling,
            look,
            buffer,
        }
    }

    pub fn label(&mut self, label: Span) {
        parts::centred(label, self.label_row, 0, self.buffer);
    }

    /// A bare mark. Where there is room it leaves the bottom row for the last move's dot.
    pub fn mark(&mut self, mark: Mark, style: Style) {
        let Rect { width, height, .. } = self.area;
        if height < 3 {
            return self.label(Span::styled(mark.to_string(), style));
        }
        let rows = if height > 3 && self.ruling == Ruling::Ruled { height - 1 } else { height };
        let area = Rect { height: rows, ..self.area };
        let largest = (2 * rows - 2 * (height / 10)).min(width - 2 * u16::from(width > 5));
        Glyph::centred(mark, area, largest).draw(area, style, self.look, self.buffer);
    }

    /// A filled cell with the mark cut out of it, and lifted by so many pixels.
    pub fn stone(&mut self, mark: Mark, style: Style, lift: u16) {
        let area = self.area;
        // With no rules between them, stones are parted by a row of pixels.
        let blank = u16::from(self.ruling != Ruling::Ruled && area.height > 1);
        if !self.has_pictures() {
            if !self.look.is_ascii() {
                art::paint(area, style, self.buffer, |_, y| y >= blank);
            }
            self.buffer.set_style(self.label_row, style.reversed());
            return self.label(Span::styled(mark.to_string(), style.reversed()));
        }
        let border = 1 + area.height / 7;
        let side = (2 * area.height - blank).min(area.width) - 2 * border;
        let side = side.max(5);
        let mut glyph = Glyph::centred(mark, area, side);
        glyph.top = glyph.top.saturating_sub(lift);
        glyph.draw_cut_out(area, blank, style, self.look, self.buffer);
    }

    /// Without colour, small stones of both sides would run together, so one side's are shaded.
    pub fn pale_stone(&mut self, mark: Mark) {
        if self.area.height >= 4 {
            return self.stone(mark, Style::new(), 0);
        }
        self.fill('▒', Style::new());
        self.label(Span::styled(mark.to_string(), Style::new().bold()));
    }

    /// Words on a stone: `brief` in place of its letter, or else `full` under its picture.
    pub fn badge(&mut self, brief: &str, full: &str, style: Style) {
        let style = Style::reset().patch(style).reversed().bold();
        if self.has_pictures() {
            let bottom = Rect { y: self.area.bottom() - 1, height: 1, ..self.area };
            let badge = Span::styled(format!(" {full} "), Style::reset().patch(theme::CHOSEN));
            parts::centred(badge, bottom, 0, self.buffer);
        } else {
            self.buffer.set_string(
                self.area.x,
                self.label_row.y,
                " ".repeat(self.area.width.into()),
                style,
            );
            self.label(Span::styled(brief, style));
        }
    }

    /// A tint, in a theme that has one.
    pub fn light(&mut self) {
        self.buffer.set_style(self.body(), theme::LIT);
    }

    /// For an empty cell that something is about.
    pub fn shade(&mut self, style: Style) {
        self.fill('░', style);
    }

    fn fill(&mut self, with: char, style: Style) {
        for point in self.body().positions() {
            self.buffer[point].set_char(with).set_style(style);
        }
    }

    /// Without the row that parts it from the cell above, where no rule does.
    fn body(&self) -> Rect {
        let blank = u16::from(self.ruling != Ruling::Ruled && self.area.height > 1);
        Rect { y: self.area.y + blank, height: self.area.height - blank, ..self.area }
    }

    /// A smaller picture would be harder to read than a letter.
    fn has_pictures(&self) -> bool {
        self.area.height > 3 || self.area.height == 3 && self.ruling == Ruling::Ruled
    }

    pub fn cursor(&mut self, style: Style) {
        let area = self.area;
        if area.height < 3 || self.ruling != Ruling::Ruled && self.is_filled() {
            return self.ends(['[', ']'], style);
        }
        // The corners' arms grow with the cell.
        let arm = (area.height / 5).max(1);
        let across = "━".repeat(2 * usize::from(arm) - 2);
        let right = area.right() - 2 * arm;
        let bottom = area.bottom() - 1;
        let style = self.over_fill(style);
        for (y, [start, end]) in [(area.y, ['┏', '┓']), (bottom, ['┗', '┛'])] {
            self.buffer.set_string(area.x, y, format!("{start}{across}╸"), style);
            self.buffer.set_string(right, y, format!("╺{across}{end}"), style);
        }
        for step in 1..arm {
            for y in [area.y + step, bottom - step] {
                parts::ends(['┃', '┃'], Rect { y, height: 1, ..area }, style, self.buffer);
            }
        }
    }

    pub fn last_move(&mut self, style: Style) {
        let area = self.area;
        let style = self.over_fill(style);
        if area.width < 5 || self.is_filled() && area.height < 4 {
            // The underline still shows when the cursor takes the place of the parentheses.
            self.buffer.set_style(
                self.label_row.inner(Margin::new(area.width / 2, 0)),
                style.underlined(),
            );
            self.ends(['(', ')'], style);
        } else if self.is_filled() {
            self.ends(['•', '•'], style);
        } else if area.height == 1 {
            self.buffer[(area.right() - 2, area.y)].set_char('•').set_style(style);
        } else if area.height == 3 || self.ruling != Ruling::Ruled {
            self.buffer[(area.right() - 1, self.label_row.y)].set_char('•').set_style(style);
        } else {
            let bottom = Rect { y: area.bottom() - 1, height: 1, ..area };
            parts::centred(Span::styled("•", style), bottom, 0, self.buffer);
        }
    }

    /// A character at each end of the label's row.
    pub fn ends(&mut self, ends: [char; 2], style: Style) {
        let style = self.over_fill(style);
        parts::ends(ends, self.label_row, style, self.buffer);
    }

    fn is_filled(&self) -> bool {
        let edge = &self.buffer[self.label_row.as_position()];
        edge.modifier.contains(Modifier::REVERSED)
    }

    /// On a stone, a sign is cut out of the stone's own colour.
    fn over_fill(&self, style: Style) -> Style {
        if self.is_filled() {
            self.buffer[self.label_row.as_position()].style()
        } else {
            style.not_dim()
        }
    }
}
