//! What Ultimate adds to the board: who has won each small board, where the move must be, and
//! where it would send the other player.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::{BoardLayout, BoardView, Destination};
use crate::game::{Board, Cell, Cells, Mark, Outcome, Position, Ultimate, Variant};
use crate::sentences::say;
use crate::tui::theme;
use crate::tui::widgets::art::Glyph;
use crate::tui::widgets::parts;

pub fn draw(view: &BoardView, position: &Ultimate, layout: &BoardLayout, buffer: &mut Buffer) {
    let turn = position.turn();
    let active = match view.cursor {
        Some(cursor) => cursor.numbered_board(view.position),
        None => position.forced_board(),
    };
    let framed = framed_cells(view);
    for board in Variant::CLASSIC.cells().filter(|it| framed.contains(Ultimate::join(it, it))) {
        let frame = Block::bordered().border_type(BorderType::Double);
        let around = layout.board_area(board).outer(Margin::new(1, 1));
        frame.border_style(Style::reset().patch(view.lit_style())).render(around, buffer);
    }
    for board in Variant::CLASSIC.cells() {
        let area = layout.board_area(board);
        let around = area.outer(Margin::new(1, 1));
        let outcome = position.board_outcome(board);
        if let Some(Outcome::Win(mark)) = outcome {
            draw_won(view, mark, board, area, buffer);
        } else if active == Some(board) {
            let style = Style::reset().patch(theme::mark(turn));
            Block::bordered()
                .border_type(BorderType::Thick)
                .border_style(style)
                .render(around, buffer);
        } else if outcome.is_none() && active.is_none() && view.cursor.is_some() {
            // With its word, so that nobody takes it for a row's number.
            let title =
                format!(" {} ", say!("board-number", number = view.look.numbering.number(board)));
            let title = Span::styled(title, theme::STRONG.not_dim());
            parts::centred(title, Rect { height: 1, ..around }, 0, buffer);
        }
    }
    if let Some(cursor) = view.cursor
        && let Destination::Board(next) = cursor.destination(view.position)
    {
        parts::ends(['▸', '◂'], layout.board_area(next), theme::mark(turn.opponent()), buffer);
    }
}

/// The cells of the small boards that are lit as a whole, and of the won ones that hide a lit cell.
pub fn framed_cells(view: &BoardView) -> Cells {
    let mut framed = Cells::default();
    if let Board::Ultimate(position) = view.position {
        for board in Variant::CLASSIC.cells() {
            let cells = Ultimate::cells_in(board);
            let lit = view.spotlight.lit & cells;
            let is_won = matches!(position.board_outcome(board), Some(Outcome::Win(_)));
            if lit == cells || is_won && !lit.is_empty() {
                framed = framed | cells;
            }
        }
    }
    framed
}

/// One big mark, in a filled board if that has won the game.
fn draw_won(view: &BoardView, mark: Mark, board: Cell, area: Rect, buffer: &mut Buffer) {
    let winning = view.position.winning_cells();
    let deciding = Variant::CLASSIC.cells().filter(|it| winning.contains(Ultimate::join(it, it)));
    let place = deciding.iter().position(|other| other == board);
    let style =
        if place.is_some() || winning.is_empty() { theme::mark(mark) } else { theme::faded(mark) };
    let border = u16::from(area.height > 3) + area.height / 8;
    let glyph = Glyph::centred(mark, area, 2 * (area.height - border));
    Clear.render(area, buffer);
    if let Some(place) = place
        && view.celebration.is_none_or(|party| party.has_filled(place, deciding.len()))
    {
        return glyph.draw_cut_out(area, 0, style, view.look, buffer);
    }
    glyph.draw(area, style, view.look, buffer);
    if view.last.is_some_and(|last| Ultimate::split(last).0 == board) {
        buffer[(area.right() - 1, area.bottom() - 1)].set_char('•').set_style(style);
    }
}
