//! What Ultimate adds to the board: who has won each small board, where the move must be, and
//! where it would send the other player.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::{BoardLayout, Cursor, Destination, signs};
use crate::game::{Board, Cell, Outcome, Position, Ultimate, Variant};
use crate::tui::theme;
use crate::tui::widgets::{art, parts};
use crate::words::Look;

pub fn draw(
    position: &Ultimate,
    last: Option<Cell>,
    cursor: Option<Cursor>,
    look: Look,
    layout: &BoardLayout,
    buffer: &mut Buffer,
) {
    let (turn, winning) = (position.turn(), position.winning_cells());
    let active =
        cursor.map_or(position.forced_board(), |it| it.numbered_board(Board::Ultimate(*position)));
    for board in Variant::CLASSIC.cells() {
        let area = layout.board_area(board);
        let around = area.outer(Margin::new(1, 1));
        match position.board_outcome(board) {
            Some(Outcome::Win(mark)) => {
                let wins = winning.contains(Ultimate::join(board, board));
                let style = if wins || winning.is_empty() {
                    theme::mark(mark)
                } else {
                    theme::mark(mark).dim()
                };
                Clear.render(area, buffer);
                let margin = area.height / 8;
                let sides = (area.width + 2 * 2 * margin).saturating_sub(2 * area.height + 1) / 2;
                art::mark(
                    mark,
                    area.inner(Margin::new(sides.max(1), margin)),
                    style,
                    look.ascii,
                    buffer,
                );
                if last.is_some_and(|last| Ultimate::split(last).0 == board) {
                    buffer[(area.right() - 1, area.bottom() - 1)].set_char('•').set_style(style);
                }
                if wins {
                    signs::frame(around, style, buffer);
                }
            }
            Some(Outcome::Draw) => buffer.set_style(area, theme::FAINT),
            None if active == Some(board) => signs::frame(around, theme::mark(turn), buffer),
            None if active.is_none() && cursor.is_some() => {
                let number = Span::styled(
                    format!(" {} ", look.numbering.number(board)),
                    theme::STRONG.not_dim(),
                );
                parts::centred(number, Rect { height: 1, ..around }, 0, buffer);
            }
            None => {}
        }
    }
    if let Some(cursor) = cursor
        && let Destination::Board(next) = cursor.destination(Board::Ultimate(*position))
    {
        signs::ends(['▸', '◂'], layout.board_area(next), theme::mark(turn.opponent()), buffer);
    }
}
