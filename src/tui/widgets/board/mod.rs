//! The board.

mod cursor;
mod layout;
mod signs;
mod ultimate;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

pub use cursor::{Cursor, Destination};
pub use layout::{BoardLayout, Ruling};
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
        for cell in position.variant().cells() {
            if self.spotlight.lit.contains(cell) {
                buffer.set_style(layout.cell_area(cell), theme::LIT);
            }
            let tried = (self.spotlight.bad == Some(cell)).then_some(position.turn());
            if let Some(mark) = position.mark_at(cell).or(tried) {
                self.draw_mark(
                    mark,
                    cell,
                    winning,
                    &mut Signs::new(layout, cell, self.look, buffer),
                );
            } else if playable.contains(cell)
                || self.spotlight.good.contains(cell)
                || layout.has_coordinates()
            {
                self.draw_empty(cell, marked.contains(cell), layout, buffer);
            }
        }
        if let Board::Ultimate(ultimate) = position {
            ultimate::draw(self, &ultimate, layout, buffer);
        }
        self.outline_lit_cells(layout, buffer);
        if layout.has_coordinates() {
            self.draw_coordinates(layout, buffer);
        }
        if let Some(cursor) = self.cursor {
            Signs::new(layout, cursor.cell, self.look, buffer).cursor(theme::mark(position.turn()));
        }
    }

    /// Beyond 3×3 every mark is a filled stone, until a win leaves only its own line filled.
    fn draw_mark(&self, mark: Mark, cell: Cell, winning: Cells, signs: &mut Signs) {
        let mut style = theme::mark(mark);
        if self.spotlight.bad == Some(cell) {
            signs.stone(mark, theme::LOSS, 0);
            return signs.ends(['?', '?'], theme::LOSS);
        }
        if let Some(place) = winning.iter().position(|other| other == cell) {
            match self.celebration {
                Some(party) if !party.has_filled(place, winning.len()) => signs.mark(mark, style),
                Some(party) => signs.stone(mark, style, party.lift(place)),
                None => signs.stone(mark, style, 0),
            }
            return;
        }
        if !winning.is_empty() {
            style = theme::faded(mark);
            signs.mark(mark, style);
        } else if self.position.variant().is_three_by_three() {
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

    fn draw_empty(&self, cell: Cell, has_value: bool, layout: &BoardLayout, buffer: &mut Buffer) {
        let label = self.label(cell, layout);
        let row = layout.label_row(cell);
        // A note goes under a label where there is a row for it, and otherwise in its place.
        let is_under =
            layout.cell.height > 2 && label.width() > 0 && layout.ruling == Ruling::Ruled;
        // In three rows, that row has the cursor's corners too.
        let sides = if is_under && layout.cell.height == 3 { 4 } else { 2 };
        let room = usize::from(row.width).saturating_sub(sides).max(1);
        let note = if self.spotlight.good.contains(cell) {
            let word =
                if self.spotlight.word.width() + 2 <= room { &self.spotlight.word } else { "!" };
            Some(Span::styled(format!(" {word} "), theme::GO.patch(theme::CHOSEN)))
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

    fn label(&self, cell: Cell, layout: &BoardLayout) -> Span<'static> {
        let number = |place| self.look.numbering.number(place).to_string();
        let (board, place) = Ultimate::split(cell);
        if !layout.has_coordinates() {
            Span::styled(number(cell), theme::FAINT)
        } else if self.cursor.and_then(|cursor| cursor.numbered_board(self.position)) == Some(board)
        {
            Span::styled(number(place), theme::STRONG)
        } else if layout.ruling == Ruling::Ruled {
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

    /// By shape, since not every theme has a tint: a heavy frame, or a star at each side.
    fn outline_lit_cells(&self, layout: &BoardLayout, buffer: &mut Buffer) {
        let lit = self.spotlight.lit;
        let has_room =
            layout.ruling == Ruling::Ruled && layout.cell.height >= 3 && layout.inner().y > 1;
        if !has_room {
            for cell in lit - self.spotlight.good - ultimate::framed_cells(self) {
                if self.spotlight.bad == Some(cell) {
                    continue;
                }
                Signs::new(layout, cell, self.look, buffer).ends(['*', '*'], self.lit_style());
            }
            return;
        }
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

pub fn draw_rules(layout: &BoardLayout, buffer: &mut Buffer) {
    let area = layout.inner();
    // Ultimate has a rule around it too, so its first ones are at the very edge.
    let (block, offset) = match layout.ruling {
        Ruling::Dotted => return,
        Ruling::Ruled => (layout.cell, 1),
        Ruling::Nested => (layout.board_area(Cell::at(0, 0)).as_size(), 0),
    };
    let edge = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length);
    let is_rule = |at: u16, pitch: u16| (at + offset).is_multiple_of(pitch + 1);
    let columns = Vec::from_iter((0..area.width).filter(|&x| is_rule(x, block.width)));
    let mut draw = |x, y, rule| {
        buffer[(area.x + x, area.y + y)].set_char(rule).set_style(theme::FAINT);
    };
    for y in 0..area.height {
        let is_across = is_rule(y, block.height);
        if is_across {
            for x in 0..area.width {
                draw(x, y, '─');
            }
        }
        for &x in &columns {
            let crossing = CROSSINGS[edge(y, area.height)][edge(x, area.width)];
            draw(x, y, if is_across { crossing } else { '│' });
        }
    }
}

const CROSSINGS: [[char; 3]; 3] = [['╭', '┬', '╮'], ['├', '┼', '┤'], ['╰', '┴', '╯']];
