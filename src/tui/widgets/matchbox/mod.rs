//! A board that is also the open box: each empty cell holds the beads of that move.

mod contents;
mod tray;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders, Widget};

pub use contents::{Beads, Knowledge};

use super::board::{self, BoardLayout, Signs};
use super::{art, lettering, parts};
use crate::game::{Board, Cell, Position};
use crate::learn::{Mind, Placement};
use crate::sentences::say;
use crate::tui::theme;
use crate::words::Look;
use contents::MOST_DRAWN;
use tray::{Fill, Tray};

/// A colour for each move, as far as 16 colours go.
const BEADS: [Style; 9] = [
    Style::new(),
    Style::new().light_blue(),
    Style::new().magenta(),
    Style::new().light_red(),
    Style::new().yellow(),
    Style::new().green(),
    Style::new().light_magenta(),
    Style::new().cyan(),
    Style::new().red(),
];

pub fn colour(cell: Cell) -> Style {
    BEADS[cell.place_of_nine()]
}

/// What has happened to one move of the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Picked,
    /// With the beads that it had before.
    Rewarded(u32),
}

pub struct Matchbox<'a> {
    pub board: Board,
    pub mind: &'a Mind,
    /// Whether it is open for a move, and so is not empty.
    pub is_in_use: bool,
    pub event: Option<(Cell, Event)>,
    /// The beads of one move that it leaves room for, so that they keep their size as some are added.
    pub room_for: u32,
    pub look: Look,
}

impl Matchbox<'_> {
    /// The prover has none.
    pub fn beads(&self) -> Option<Beads> {
        let Mind::Menace(menace) = self.mind else { return None };
        Some(if self.is_in_use {
            Beads::as_opened(menace, self.board)
        } else {
            Beads::as_kept(menace, self.board)
        })
    }

    /// `bounds` are those of all that it may draw on.
    pub fn draw(&self, layout: &BoardLayout, bounds: Rect, buffer: &mut Buffer) {
        board::draw_rules(layout, buffer);
        if let Some((cell, _)) = self.event {
            let frame = layout.cell_area(cell).outer(Margin::new(1, 1)).intersection(bounds);
            let has_row_above = frame.y < layout.cell_area(cell).y;
            let sides = if has_row_above { Borders::ALL } else { Borders::ALL - Borders::TOP };
            let heavy = Block::new().borders(sides).border_type(BorderType::Thick);
            heavy.border_style(Style::reset().patch(theme::GO)).render(frame, buffer);
        }
        for cell in self.board.variant().cells() {
            match self.board.mark_at(cell) {
                Some(mark) => {
                    Signs::new(layout, cell, self.look, buffer).mark(mark, theme::mark(mark))
                }
                None => self.draw_move(cell, layout.cell_area(cell), buffer),
            }
        }
    }

    fn draw_move(&self, cell: Cell, area: Rect, buffer: &mut Buffer) {
        let number = |cell| self.look.numbering.number(cell);
        buffer.set_string(area.x, area.y, number(cell).to_string(), theme::FAINT);
        // The prover may pick any of the moves that are alike.
        let event = self.event.filter(|&(own, _)| own == cell).map(|(_, event)| event);
        let twin = Placement::of(self.board).twin(cell);
        if twin != cell && event.is_none() {
            let words = Span::styled(say!("box-mirror", number = number(twin)), theme::FAINT);
            return parts::centred(words, area, 0, buffer);
        }
        // The number has the first column, and the label the last row.
        let picture = Rect { height: area.height - 1, ..area.inner(Margin::new(1, 0)) };
        let label = match (self.mind, self.beads(), self.board.play(cell)) {
            (Mind::Prover(prover), _, Ok(next)) => {
                let Knowledge { sign, word, style } = Knowledge::of(prover.bounds(next));
                lettering::fill(sign, style, picture, self.look, buffer);
                word
            }
            (_, Some(beads), _) if beads.most().max(self.room_for) > MOST_DRAWN => {
                self.draw_share(&beads, cell, event, picture, buffer)
            }
            (_, Some(beads), _) => self.draw_beads(&beads, cell, event, picture, buffer),
            _ => String::new(),
        };
        let style = if event.is_some() { theme::CHOSEN } else { Style::new() };
        let bottom = Rect { y: area.bottom() - 1, height: 1, ..area };
        parts::centred(Span::styled(format!(" {label} "), style), bottom, 0, buffer);
    }

    /// A column as high as the move's share of the box. It gives the words to put under that.
    fn draw_share(
        &self,
        beads: &Beads,
        cell: Cell,
        event: Option<Event>,
        area: Rect,
        buffer: &mut Buffer,
    ) -> String {
        let pixels = 2 * area.height;
        let height = (beads.share(cell) * f64::from(pixels - 2)).ceil() as u16;
        let column = area.inner(Margin::new(area.width / 8, 0));
        art::paint(column, colour(cell), buffer, |_, y| y >= pixels - height);
        match event {
            Some(Event::Rewarded(had)) => format!(
                "{} ({:+})",
                beads.percent(cell),
                i64::from(beads.of(cell)) - i64::from(had)
            ),
            Some(Event::Picked) | None => beads.percent(cell),
        }
    }

    /// A bead that is picked or taken away is hollow, and a new one stands out.
    fn draw_beads(
        &self,
        beads: &Beads,
        cell: Cell,
        event: Option<Event>,
        area: Rect,
        buffer: &mut Buffer,
    ) -> String {
        let now = beads.of(cell);
        let own = colour(cell);
        let tray = Tray::holding(beads.most().max(self.room_for), area, self.look);
        let (kept, hollow, label) = match event {
            None => (now, now..now, say!("bead-count", beads = now)),
            Some(Event::Picked) => {
                (now.saturating_sub(1), now.saturating_sub(1)..now, say!("bead-count", beads = now))
            }
            Some(Event::Rewarded(had)) if had > now => {
                (now, now..had, format!("{had} - {} = {now}", had - now))
            }
            Some(Event::Rewarded(had)) => (had, now..now, format!("{had} + {} = {now}", now - had)),
        };
        tray.draw(0..kept, Fill::Solid, own, buffer);
        if matches!(event, Some(Event::Rewarded(_))) {
            tray.draw(
                kept..now,
                Fill::Solid,
                if own == theme::GO { Style::new() } else { theme::GO },
                buffer,
            );
        }
        tray.draw(hollow, Fill::Hollow, own, buffer);
        label
    }
}
