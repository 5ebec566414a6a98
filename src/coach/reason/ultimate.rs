//! What a move of Ultimate does in its small board, and where it sends the other side.

use super::ReasonKind;
use crate::game::{
    Cell, Cells, Mark, Outcome, Position, Ultimate, Variant, cells_in_lines, makes_line,
};

pub fn merit(position: &Ultimate, cell: Cell) -> Option<(ReasonKind, Cells)> {
    let mover = position.turn();
    let other = mover.opponent();
    let next = position.play(cell).ok()?;
    let (board, _) = Ultimate::split(cell);
    if next.outcome() == Some(Outcome::Win(mover)) {
        return Some((ReasonKind::Wins, next.winning_cells()));
    }
    if takers(position, mover, board).contains(cell) {
        return Some((ReasonKind::TakesBoard(board), lines_made(position, mover, cell)));
    }
    if takers(position, other, board).contains(cell) && takers(&next, other, board).is_empty() {
        return Some((ReasonKind::SavesBoard(board), lines_made(position, other, cell)));
    }
    let threats = takers(&next, mover, board) - takers(position, mover, board);
    if let Some(threat) = threats.iter().next() {
        return Some((ReasonKind::ThreatensBoard(board), lines_made(&next, mover, threat)));
    }
    let sent_to = next.forced_board()?;
    let is_harmless = takers(&next, other, sent_to).is_empty();
    is_harmless.then(|| (ReasonKind::SendsHarmlessly(sent_to), Ultimate::cells_in(sent_to)))
}

/// `next` is the position after the move.
pub fn drawback(next: &Ultimate, cell: Cell) -> Option<(ReasonKind, Cells)> {
    if next.outcome().is_some() {
        return None;
    }
    let Some(sent_to) = next.forced_board() else {
        let (_, closed) = Ultimate::split(cell);
        return Some((ReasonKind::GivesFreeMove, Ultimate::cells_in(closed)));
    };
    let taker = takers(next, next.turn(), sent_to).iter().next()?;
    Some((ReasonKind::GivesBoard(sent_to), lines_made(next, next.turn(), taker)))
}

/// The empty cells in which this mark would take a small board that is open.
fn takers(position: &Ultimate, mark: Mark, board: Cell) -> Cells {
    if position.board_outcome(board).is_some() {
        return Cells::default();
    }
    let own = position.places_of(mark, board);
    Ultimate::cells_in(board).filter(|cell| {
        position.mark_at(cell).is_none()
            && makes_line(&own, Ultimate::split(cell).1, Variant::CLASSIC)
    })
}

/// The lines that this mark would make in a cell's small board.
fn lines_made(position: &Ultimate, mark: Mark, cell: Cell) -> Cells {
    let (board, place) = Ultimate::split(cell);
    let own = position.places_of(mark, board).with(place);
    cells_in_lines(own, Variant::CLASSIC).iter().map(|place| Ultimate::join(board, place)).collect()
}
