//! A board that is also the open box: each empty cell holds the beads of that move.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::board::{self, BoardLayout, Signs};
use super::{art, lettering, parts};
use crate::game::{Board, Cell, Position, Value};
use crate::learn::kit::distinct_moves;
use crate::learn::{Bounds, Menace, Mind, Placement};
use crate::tui::theme;
use crate::words::{Look, count};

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
/// More beads than this for one move can't be counted from the back of a room.
const MOST_DRAWN: u32 = 15;

pub fn colour(cell: Cell) -> Style {
    BEADS[cell.place_of_nine()]
}

/// The beads of each move that has its own.
#[derive(Clone, Debug)]
pub struct Beads(pub Vec<(Cell, u32)>);

impl Beads {
    pub fn as_kept(menace: &Menace, board: Board) -> Self {
        Self(distinct_moves(board).iter().map(|cell| (cell, menace.beads(board, cell))).collect())
    }

    /// An empty box is refilled as it is opened.
    pub fn as_opened(menace: &Menace, board: Board) -> Self {
        Self(
            distinct_moves(board)
                .iter()
                .map(|cell| (cell, menace.beads_when_opened(board, cell)))
                .collect(),
        )
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.0.iter().find(|&&(other, _)| other == cell).map_or(0, |&(_, beads)| beads)
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(_, beads)| u64::from(beads)).sum()
    }

    pub fn most(&self) -> u32 {
        self.0.iter().map(|&(_, beads)| beads).max().unwrap_or(0)
    }

    /// The move with the most, unless another has as many.
    pub fn favourite(&self) -> Option<Cell> {
        let mut leaders = self.0.iter().filter(|&&(_, beads)| beads == self.most());
        leaders.next().filter(|_| leaders.next().is_none()).map(|&(cell, _)| cell)
    }

    pub fn are_too_many_to_draw(&self) -> bool {
        self.most() > MOST_DRAWN
    }

    pub fn share(&self, cell: Cell) -> f64 {
        f64::from(self.of(cell)) / self.total().max(1) as f64
    }

    /// Only none is 0%, and only all is 100%.
    pub fn percent(&self, cell: Cell) -> String {
        let share = self.share(cell);
        let percent = if share == 0.0 || share == 1.0 {
            100.0 * share
        } else {
            (100.0 * share).clamp(1.0, 99.0)
        };
        format!("{percent:.0}%")
    }
}

/// What the prover knows of a move: a sign, and a word for it.
pub struct Knowledge {
    pub sign: &'static str,
    pub word: &'static str,
    pub style: Style,
}

impl Knowledge {
    pub fn of(bounds: Bounds) -> Self {
        let (sign, word, style) = match (bounds.at_least, bounds.at_most) {
            (Value::Win, _) => ("+", "wins", theme::GO),
            (_, Value::Loss) => ("-", "loses", theme::LOSS),
            (Value::Draw, Value::Draw) => ("=", "draws", Style::new()),
            (Value::Draw, _) => ("+=", "can't lose", theme::GO),
            (_, Value::Draw) => ("=-", "can't win", Style::new()),
            _ => ("?", "not known", Style::new().light_blue()),
        };
        Self { sign, word, style }
    }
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
            let heavy = Block::bordered().border_type(BorderType::Thick);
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
            let words = Span::styled(format!("mirror of {}", number(twin)), theme::FAINT);
            return parts::centred(words, area, 0, buffer);
        }
        // The number has the first column, and the label the last row.
        let picture = Rect { height: area.height - 1, ..area.inner(Margin::new(1, 0)) };
        let label = match (self.mind, self.beads(), self.board.play(cell)) {
            (Mind::Prover(prover), _, Ok(next)) => {
                let Knowledge { sign, word, style } = Knowledge::of(prover.bounds(next));
                lettering::fill(sign, style, picture, self.look, buffer);
                word.to_owned()
            }
            (_, Some(beads), _) if beads.are_too_many_to_draw() => {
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

    /// Each bead, and a hollow one for any that has been picked or taken away.
    fn draw_beads(
        &self,
        beads: &Beads,
        cell: Cell,
        event: Option<Event>,
        area: Rect,
        buffer: &mut Buffer,
    ) -> String {
        let now = beads.of(cell);
        let (solid, places, label) = match event {
            None => (now, now, count(now.into(), "bead")),
            Some(Event::Picked) => (now.saturating_sub(1), now, count(now.into(), "bead")),
            Some(Event::Rewarded(had)) if had > now => {
                (now, had.min(MOST_DRAWN), format!("{had} - {} = {now}", had - now))
            }
            Some(Event::Rewarded(had)) => (now, now, format!("{had} + {} = {now}", now - had)),
        };
        let tray = Tray::holding(beads.most().max(places), area);
        art::paint(area, colour(cell), buffer, |x, y| tray.covers(x, y, solid, places));
        label
    }
}

/// Rows of beads, filled from the bottom. All is in pixels.
struct Tray {
    side: u16,
    gap: u16,
    columns: u16,
    left: u16,
    height: u16,
}

impl Tray {
    /// With the largest beads of which so many fit.
    fn holding(beads: u32, area: Rect) -> Self {
        // A frame may be on the top row of pixels.
        let height = 2 * area.height;
        let with_side = |side: u16| {
            let gap = 1 + side / 8;
            let columns = ((area.width + gap) / (side + gap)).min(beads as u16).max(1);
            let left = (area.width + gap).saturating_sub(columns * (side + gap)) / 2;
            Self { side, gap, columns, left, height }
        };
        let holds_all = |tray: &Self| {
            u32::from(tray.columns * ((height - 1 + tray.gap) / (tray.side + tray.gap))) >= beads
        };
        (2..=height.min(area.width / 2))
            .rev()
            .map(with_side)
            .find(holds_all)
            .unwrap_or(with_side(1))
    }

    fn covers(&self, x: u16, y: u16, solid: u32, places: u32) -> bool {
        let Some(across) = x.checked_sub(self.left) else { return false };
        let up = self.height - 1 - y;
        let pitch = self.side + self.gap;
        let number = u32::from(up / pitch * self.columns + across / pitch);
        if across / pitch >= self.columns
            || number >= places
            || across % pitch >= self.side
            || up % pitch >= self.side
        {
            return false;
        }
        // From the bead's middle, in half pixels.
        let [dx, dy] = [across, up].map(|it| f32::from((2 * (it % pitch) + 1).abs_diff(self.side)));
        let distance = dx.hypot(dy);
        let side = f32::from(self.side);
        let is_solid = number < solid;
        if self.side < 3 {
            is_solid || across.is_multiple_of(pitch) && up.is_multiple_of(pitch)
        } else if self.side < 5 {
            // So small a circle would look like a flower.
            is_solid || dx.max(dy) == side - 1.0
        } else if is_solid {
            distance <= side
        } else {
            distance <= side && distance > side - 2.2
        }
    }
}
