//! The board.

mod cursor;
mod layout;
mod rules;
mod signs;
mod ultimate;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

pub use cursor::{Cursor, Destination};
pub use layout::{BoardLayout, Ruling};
pub use rules::draw_rules;
pub use signs::Signs;

use super::celebration::Celebration;
use super::parts;
use crate::coach::{Digest, Tip};
use crate::engine::Analysis;
use crate::game::{Board, Cell, Cells, Game, Mark, Position, Ultimate};
use crate::sentences::{self, say};
use crate::tui::theme;
use crate::words::Look;

/// What a tip or a review points out.
#[derive(Clone, Debug, Default)]
pub struct Spotlight {
    pub lit: Cells,
    /// The empty cells that it recommends, and a word for them.
    pub good: Cells,
    pub word: String,
    /// A move that was a mistake. If its cell is empty, it is that of the side to move.
    pub bad: Option<Cell>,
    /// Whether what is lit is the other side's chance, which is shown in its colour.
    pub is_threat: bool,
}

impl Spotlight {
    pub fn on_tip(tip: &Tip) -> Self {
        Self {
            lit: tip.cells(),
            good: Cells::default().with(tip.cell),
            word: say!("cell-here"),
            ..Self::default()
        }
    }
}

pub struct BoardView<'a> {
    pub position: Board,
    pub last: Option<Cell>,
    pub cursor: Option<Cursor>,
    pub analysis: Option<&'a Analysis>,
    pub spotlight: Spotlight,
    /// The last moves, if they are to show their order.
    pub numbered: &'a [Cell],
    pub celebration: Option<Celebration>,
    pub look: Look,
}

impl BoardView<'_> {
    /// Only the marks.
    pub fn new(position: Board, look: Look) -> Self {
        Self {
            position,
            last: None,
            cursor: None,
            analysis: None,
            spotlight: Spotlight::default(),
            numbered: &[],
            celebration: None,
            look,
        }
    }

    /// The position that a move was made in, with that move marked and those that were better.
    pub fn of_mistake(game: &Game, ply: usize, better: Cells, look: Look) -> Self {
        let Some((before, played)) = game.steps().nth(ply) else {
            return Self::new(game.position(), look);
        };
        let spotlight = Spotlight {
            lit: better,
            good: better,
            word: say!("cell-better"),
            bad: Some(played),
            is_threat: false,
        };
        Self { spotlight, ..Self::new(before, look) }
    }

    pub fn draw(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        let position = self.position;
        draw_rules(layout, buffer);
        let winning = position.winning_cells();
        let playable = position.legal_moves();
        let marked = self.analysis.map(|analysis| Digest::new(analysis).marked).unwrap_or_default();
        let lit = self.spotlight.lit - ultimate::framed_cells(self);
        let picked = self.picked_marks(if has_frames(layout) { Cells::default() } else { lit });
        for cell in position.variant().cells() {
            let tried = (self.spotlight.bad == Some(cell)).then_some(position.turn());
            let mark = position.mark_at(cell).or(tried);
            if layout.has_crossings() && (mark.is_some() || (lit | marked).contains(cell)) {
                Clear.render(layout.cell_area(cell), buffer);
            }
            let signs = &mut Signs::new(layout, cell, self.look, buffer);
            if self.spotlight.lit.contains(cell) {
                signs.light();
            }
            if let Some(mark) = mark {
                self.draw_mark(mark, cell, winning, picked, signs);
                continue;
            }
            let is_shaded = lit.contains(cell) && !has_frames(layout);
            if is_shaded {
                signs.shade(self.lit_style());
            }
            if playable.contains(cell)
                || self.spotlight.good.contains(cell)
                || layout.has_coordinates()
            {
                self.draw_empty(cell, marked.contains(cell), is_shaded, layout, buffer);
            }
        }
        if let Board::Ultimate(ultimate) = position {
            ultimate::draw(self, &ultimate, layout, buffer);
        }
        if has_frames(layout) {
            self.frame_lit_cells(layout, buffer);
        }
        self.draw_numbers(layout, buffer);
        if layout.has_coordinates() {
            self.draw_coordinates(layout, buffer);
        }
        if let Some(cursor) = self.cursor {
            Signs::new(layout, cursor.cell, self.look, buffer).cursor(theme::mark(position.turn()));
        }
    }

    fn draw_numbers(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        for (number, &cell) in (1..).zip(self.numbered) {
            let Some(mark) = self.position.mark_at(cell) else { continue };
            let brief = format!("{mark}{number:2}");
            // In a small board that is won, it lies over the big mark.
            let is_covered = matches!(self.position, Board::Ultimate(it) if it.board_outcome(Ultimate::split(cell).0).is_some());
            let style = if is_covered { Style::new() } else { theme::mark(mark) };
            Signs::new(layout, cell, self.look, buffer).badge(&brief, &number.to_string(), style);
        }
    }

    /// The marks that stand out from the rest, if any do.
    fn picked_marks(&self, lit: Cells) -> Cells {
        let mut picked = lit.filter(|cell| self.position.mark_at(cell).is_some());
        if !self.position.variant().is_three_by_three() {
            picked = picked | self.numbered.iter().copied().collect();
        }
        picked
    }

    /// Beyond 3×3 every mark is a filled stone, until only those that win or are picked stay filled.
    fn draw_mark(&self, mark: Mark, cell: Cell, winning: Cells, picked: Cells, signs: &mut Signs) {
        let mut style = theme::mark(mark);
        if self.spotlight.bad == Some(cell) {
            signs.stone(mark, theme::LOSS, 0);
            return signs.badge(":-(", &say!("cell-oops"), theme::LOSS);
        }
        if let Some(place) = winning.iter().position(|other| other == cell) {
            match self.celebration {
                Some(party) if !party.has_filled(place, winning.len()) => signs.mark(mark, style),
                Some(party) => signs.stone(mark, style, party.lift(place)),
                None => signs.stone(mark, style, 0),
            }
            return;
        }
        if !(winning | picked).is_empty() && !picked.contains(cell) {
            style = theme::faded(mark);
            signs.mark(mark, style);
        } else if self.position.variant().is_three_by_three() && picked.is_empty() {
            signs.mark(mark, style);
        } else if mark == Mark::O && !self.look.colour {
            signs.pale_stone(mark);
        } else {
            signs.stone(mark, style, 0);
        }
        if self.last == Some(cell) {
            signs.last_move(style);
        }
    }

    fn draw_empty(
        &self,
        cell: Cell,
        has_value: bool,
        is_shaded: bool,
        layout: &BoardLayout,
        buffer: &mut Buffer,
    ) {
        let label = self.label(cell, is_shaded, layout);
        let row = layout.label_row(cell);
        // A note goes under a label where there is a row for it, and otherwise in its place.
        let is_under =
            layout.cell.height > 2 && label.width() > 0 && layout.ruling == Ruling::Ruled;
        // In three rows, that row has the cursor's corners too.
        let sides = if is_under && layout.cell.height == 3 { 4 } else { 2 };
        let room = usize::from(row.width).saturating_sub(sides).max(1);
        let note = if self.spotlight.good.contains(cell) {
            let word =
                if self.spotlight.word.width() + 2 <= room { &self.spotlight.word } else { "✓" };
            Some(Span::styled(format!(" {word} "), theme::ADVISED))
        } else if has_value {
            self.value(cell, room)
        } else {
            None
        };
        if note.is_none() || is_under {
            parts::centred(label, row, 0, buffer);
        }
        if let Some(note) = note {
            parts::centred(note, row, is_under.into(), buffer);
        }
    }

    fn label(&self, cell: Cell, is_shaded: bool, layout: &BoardLayout) -> Span<'static> {
        let number = |place| self.look.numbering.number(place).to_string();
        let (board, place) = Ultimate::split(cell);
        // A cell's own number would be taken for a move's.
        if !layout.has_coordinates() && self.numbered.is_empty() {
            Span::styled(number(cell), theme::FAINT)
        } else if self.cursor.and_then(|cursor| cursor.numbered_board(self.position)) == Some(board)
        {
            Span::styled(number(place), theme::STRONG)
        } else if layout.ruling == Ruling::Ruled || layout.has_crossings() || is_shaded {
            Span::default()
        } else {
            Span::styled("·", theme::FAINT)
        }
    }

    fn value(&self, cell: Cell, room: usize) -> Option<Span<'static>> {
        let analysis = self.analysis?;
        Some(match analysis.proof(cell) {
            Some(proof) => Span::styled(sentences::verdict(proof, room), theme::value(proof.value)),
            None if analysis.best.contains(cell) && room > 5 => {
                Span::styled(say!("cell-guess"), theme::STRONG)
            }
            None => Span::styled("?", theme::STRONG),
        })
    }

    /// By shape, since not every theme has a tint.
    fn frame_lit_cells(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        let lit = self.spotlight.lit;
        let frame = |cell| layout.cell_area(cell).outer(Margin::new(1, 1));
        // The light rules go first, as they would not join heavy ones neatly.
        for cell in lit {
            let edge = frame(cell).intersection(buffer.area).positions();
            for point in edge.filter(|&point| !layout.cell_area(cell).contains(point)) {
                buffer[point].reset();
            }
        }
        let heavy = Block::bordered().border_type(BorderType::Thick);
        let heavy = heavy.merge_borders(MergeStrategy::Exact);
        for (cells, style) in [(lit, self.lit_style()), (lit & self.spotlight.good, theme::GO)] {
            for cell in cells {
                heavy.clone().border_style(style).render(frame(cell), buffer);
            }
        }
    }

    fn lit_style(&self) -> Style {
        let other = self.position.turn().opponent();
        if self.spotlight.is_threat { theme::mark(other) } else { theme::GO }
    }

    fn draw_coordinates(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        let pointed = self.cursor.map(|cursor| cursor.cell);
        let label = |text: String, is_pointed: bool| {
            let style = if is_pointed { theme::STRONG.not_dim() } else { theme::FAINT };
            Span::styled(text, style.fg(Color::Reset))
        };
        for cell in self.position.variant().cells() {
            let row = layout.label_row(cell);
            if cell.row() == 0 {
                let is_pointed = pointed.map(Cell::column) == Some(cell.column());
                let letter = label(format!(" {} ", cell.letter()), is_pointed);
                parts::centred(letter, Rect { y: layout.letters_row(), ..row }, 0, buffer);
            }
            if cell.column() == 0 {
                let is_pointed = pointed.map(Cell::row) == Some(cell.row());
                let number = label(format!("{:2}", cell.row() + 1), is_pointed);
                parts::centred(number, Rect { x: layout.area.x, width: 2, ..row }, 0, buffer);
            }
        }
    }
}

/// Whether a lit cell has room for a heavy frame. If not, it is shaded, or its mark is picked out.
fn has_frames(layout: &BoardLayout) -> bool {
    layout.ruling == Ruling::Ruled && layout.cell.height >= 3 && layout.inner().y > 1
}
