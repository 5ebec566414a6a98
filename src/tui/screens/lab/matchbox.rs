//! The open box, the same way round as the board.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::game::{Board, Cell, Position, Value};
use crate::learn::{Bounds, Learner, Menace, Mind, Placement};
use crate::tui::theme;
use crate::tui::widgets::board::{self, BoardLayout, Signs};
use crate::words::Look;

/// Michie's white, lilac, silver, black, gold, green, amber, red and pink, as near as 16 colours go.
const BEADS: [(&str, Style); 9] = [
    ("●", Style::new()),
    ("●", Style::new().light_blue()),
    ("●", theme::FAINT),
    ("○", Style::new()),
    ("●", Style::new().yellow()),
    ("●", Style::new().green()),
    ("●", Style::new().light_red()),
    ("●", Style::new().red()),
    ("●", Style::new().light_magenta()),
];

pub fn bead(cell: Cell, count: usize) -> Span<'static> {
    let (shape, style) = BEADS[cell.place_of_nine()];
    Span::styled(shape.repeat(count), style)
}

/// What the prover knows of a move.
pub fn knowledge(bounds: Bounds) -> Span<'static> {
    match (bounds.at_least, bounds.at_most) {
        (Value::Win, _) => Span::styled("wins", theme::value(Value::Win)),
        (_, Value::Loss) => Span::styled("loses", theme::value(Value::Loss)),
        (Value::Draw, Value::Draw) => "draws".into(),
        (Value::Draw, _) => Span::styled("safe", theme::value(Value::Win)),
        (_, Value::Draw) => "no win".into(),
        _ => Span::styled("?", theme::FAINT),
    }
}

pub struct Matchbox<'a> {
    pub board: Board,
    pub drawn: Option<Cell>,
    pub learner: &'a Learner,
    /// The learner before the game that has just ended.
    pub before: Option<&'a Learner>,
    pub look: Look,
}

impl Matchbox<'_> {
    pub fn draw(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        board::draw_rules(layout, buffer);
        for cell in self.board.variant().cells() {
            let area = layout.cell_area(cell);
            if let Some(mark) = self.board.mark_at(cell) {
                Signs::new(layout, cell, self.look, buffer).mark(mark, theme::mark(mark));
            }
            let Ok(next) = self.board.play(cell) else { continue };
            let twin = Placement::of(self.board).twin(cell);
            let mut lines = if twin != cell {
                vec![Line::styled(format!("as {}", self.look.numbering.number(twin)), theme::FAINT)]
            } else {
                match &self.learner.mind {
                    Mind::Menace(menace) => {
                        self.beads(menace, cell, area.width - 2, (area.height / 3).into())
                    }
                    Mind::Prover(prover) => vec![
                        Line::default(),
                        knowledge(prover.bounds(next)).into(),
                        self.footnote(cell),
                    ],
                }
            };
            let blank = usize::from(area.height).saturating_sub(lines.len()) / 2;
            lines.splice(..0, vec![Line::default(); blank]);
            Text::from(lines).centered().render(area, buffer);
        }
    }

    /// Whether the box was empty when it was opened for this game's move.
    pub fn was_refilled(&self) -> bool {
        let mind = &self.before.unwrap_or(self.learner).mind;
        self.drawn.is_some()
            && matches!(mind, Mind::Menace(menace) if menace.needs_refill(self.board))
    }

    /// A picture of the beads, in proportion once they don't all fit, and their number.
    fn beads(&self, menace: &Menace, cell: Cell, width: u16, rows: usize) -> Vec<Line<'static>> {
        let in_use = self.drawn.is_some() && self.before.is_none();
        let beads = if in_use { Menace::beads_when_opened } else { Menace::beads };
        let count = |cell| u64::from(beads(menace, self.board, cell));
        let width = usize::from(width);
        let most = self.board.legal_moves().iter().map(count).max().unwrap_or(0);
        let room = (width * rows) as u64;
        let shown = (count(cell) * room).div_ceil(most.max(room)) as usize;
        let picture = (0..rows)
            .rev()
            .map(|row| Line::from(bead(cell, shown.saturating_sub(row * width).min(width))));
        picture
            .chain([Line::styled(count(cell).to_string(), theme::STRONG), self.footnote(cell)])
            .collect()
    }

    fn footnote(&self, cell: Cell) -> Line<'static> {
        if self.drawn != Some(cell) {
            return Line::default();
        }
        let words = match (&self.learner.mind, self.before.map(|before| &before.mind)) {
            (Mind::Menace(now), Some(Mind::Menace(before))) => {
                format!(
                    "▸ {:+} ◂",
                    i64::from(now.beads(self.board, cell))
                        - i64::from(before.beads_when_opened(self.board, cell))
                )
            }
            (Mind::Menace(_), _) => "▸ drawn ◂".to_owned(),
            (Mind::Prover(_), _) => "▸ tried ◂".to_owned(),
        };
        Span::styled(words, theme::STRONG.reversed()).into()
    }
}
