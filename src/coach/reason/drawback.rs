//! What can be said against a move. It is no [`Reason`](super::Reason), so it is never praise.

use std::mem::discriminant;

use super::ultimate::{lines_made, takers};
use crate::engine::winning_moves;
use crate::game::{Board, Cell, Cells, Position, Ultimate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawback {
    pub kind: DrawbackKind,
    /// The line or the small board that it is about.
    pub cells: Cells,
}

/// The worst comes first. All but that one are Ultimate's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrawbackKind {
    LetsWin,
    GivesFreeMove,
    GivesBoard(Cell),
    LetsThreaten(Cell),
}

impl Drawback {
    /// A legal move's worst, unless a better move has one that is as bad.
    pub fn beside(better: Cell, board: Board, cell: Cell) -> Option<Self> {
        let own = Self::of(board, cell)?;
        let is_as_bad =
            |it: Self| it.kind < own.kind || discriminant(&it.kind) == discriminant(&own.kind);
        if Self::of(board, better).is_some_and(is_as_bad) { None } else { Some(own) }
    }

    pub(super) fn of(board: Board, cell: Cell) -> Option<Self> {
        let next = board.play(cell).ok()?;
        if let Some(win) = winning_moves(next).iter().next() {
            return Some(Self {
                kind: DrawbackKind::LetsWin,
                cells: next.play(win).ok()?.winning_cells(),
            });
        }
        let Board::Ultimate(next) = next else { return None };
        if next.outcome().is_some() {
            return None;
        }
        let (_, sent_to) = Ultimate::split(cell);
        let cells = Ultimate::cells_in(sent_to);
        if next.forced_board().is_none() {
            return Some(Self { kind: DrawbackKind::GivesFreeMove, cells });
        }
        let other = next.turn();
        if let Some(taker) = takers(&next, other, sent_to).iter().next() {
            return Some(Self {
                kind: DrawbackKind::GivesBoard(sent_to),
                cells: lines_made(&next, other, taker),
            });
        }
        let threatens =
            |reply| next.play(reply).is_ok_and(|it| !takers(&it, other, sent_to).is_empty());
        let can_threaten = next.legal_moves().iter().any(threatens);
        can_threaten.then_some(Self { kind: DrawbackKind::LetsThreaten(sent_to), cells })
    }
}
