//! The board.

pub mod confetti;
mod cursor;
mod layout;
pub mod signs;
mod ultimate;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::parts;
use crate::coach::verdict;
use crate::engine::Analysis;
use crate::game::{Board, Cell, Position, Ultimate};
use crate::tui::theme;
use crate::words::Look;
pub use cursor::{Cursor, Destination};
pub use layout::BoardLayout;

pub struct BoardView<'a> {
    pub position: Board,
    pub last: Option<Cell>,
    pub cursor: Option<Cursor>,
    pub analysis: Option<&'a Analysis>,
    pub look: Look,
}

impl BoardView<'_> {
    pub fn draw(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        let position = self.position;
        grid_lines(layout, buffer);
        if layout.has_coordinates() {
            self.draw_coordinates(layout, buffer);
        }
        let (winning, playable) = (position.winning_cells(), position.legal_moves());
        for cell in position.variant().cells() {
            let area = layout.cell_area(cell);
            if let Some(mark) = position.mark_at(cell) {
                let fades = !winning.is_empty() && !winning.contains(cell);
                let style = if fades { theme::mark(mark).dim() } else { theme::mark(mark) };
                signs::mark(mark, area, style, self.look.ascii, buffer);
                if winning.contains(cell) {
                    signs::frame(area, style, buffer);
                }
                if self.last == Some(cell) {
                    signs::last_move(area, style, buffer);
                }
            } else if playable.contains(cell) || layout.has_coordinates() {
                self.draw_empty(cell, area, layout, buffer);
            }
        }
        if let Board::Ultimate(position) = position {
            ultimate::draw(&position, self.last, self.cursor, self.look, layout, buffer);
        }
        if let Some(cursor) = self.cursor {
            signs::cursor(layout.cell_area(cursor.cell), theme::mark(position.turn()), buffer);
        }
    }

    fn draw_coordinates(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        let pointed = self.cursor.map(|cursor| cursor.cell);
        let style = |is_pointed| if is_pointed { theme::STRONG } else { theme::FAINT };
        for cell in self.position.variant().cells() {
            let area = layout.cell_area(cell);
            if cell.row() == 0 {
                let letter = Span::styled(
                    cell.letter().to_string(),
                    style(pointed.map(Cell::column) == Some(cell.column())),
                );
                parts::centred(letter, Rect { y: layout.area.y, height: 1, ..area }, 0, buffer);
            }
            if cell.column() == 0 {
                let number = Span::styled(
                    format!("{:2}", cell.row() + 1),
                    style(pointed.map(Cell::row) == Some(cell.row())),
                );
                parts::centred(number, Rect { x: layout.area.x, width: 2, ..area }, 0, buffer);
            }
        }
    }

    fn draw_empty(&self, cell: Cell, area: Rect, layout: &BoardLayout, buffer: &mut Buffer) {
        let position = self.position;
        let pointed = self.cursor.is_some_and(|cursor| cursor.cell == cell);
        let (board, place) = Ultimate::split(cell);
        let number =
            |place, style| Span::styled(self.look.numbering.number(place).to_string(), style);
        let label = match position {
            _ if !layout.has_coordinates() => {
                number(cell, if pointed { theme::STRONG } else { theme::FAINT })
            }
            _ if self.cursor.and_then(|it| it.numbered_board(position)) == Some(board) => {
                number(place, theme::STRONG)
            }
            Board::Grid(_) if layout.has_lines() => Span::default(),
            _ => Span::styled("·", theme::FAINT),
        };
        // A value goes under a label, where in three rows it shares one with the cursor's corners.
        let lower = u16::from(area.height > 1 && label.width() > 0);
        let room = area.width
            - match (area.height, lower) {
                (1, _) if area.width < 5 && !pointed => 1,

                (3, 1) => 4,
                _ => 2,
            };
        let value = self.analysis.and_then(|analysis| match analysis.proof(cell) {
            Some(proof) => {
                Some(Span::styled(verdict(proof, room.into()), theme::value(proof.value)))
            }
            None => analysis
                .best
                .contains(cell)
                .then(|| Span::styled(if room > 5 { "guess" } else { "?" }, theme::STRONG)),
        });
        if value.is_none() || lower > 0 {
            parts::centred(label, area, 0, buffer);
        }
        if let Some(value) = value {
            parts::centred(value, area, lower, buffer);
        }
    }
}

pub fn grid_lines(layout: &BoardLayout, buffer: &mut Buffer) {
    let (area, block) = (layout.grid(), layout.block());
    for point in area.positions() {
        let between_columns = (point.x - area.x) % (block.width + 1) == block.width;
        let between_rows = (point.y - area.y) % (block.height + 1) == block.height;
        let line = match (between_columns, between_rows) {
            (true, true) => '┼',
            (true, false) => '│',
            (false, true) => '─',
            (false, false) => continue,
        };
        buffer[point].set_char(line).set_style(theme::FAINT);
    }
}
