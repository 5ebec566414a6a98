//! What a move does, as it can be seen on the board with no search.

mod grid;
#[cfg(test)]
mod tests;
mod ultimate;

use crate::engine::winning_moves;
use crate::game::{Board, Cell, Cells, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The lines that it is about or, in Ultimate, perhaps whole boards.
    pub cells: Cells,
    /// The position that the move is made in.
    pub board: Board,
}

/// The weightiest comes first. The terms are gomoku's, whatever the length of a line: a *four*
/// lacks one mark, and an *open three* can become a four that wins at either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReasonKind {
    Wins,
    BlocksOneOfTwo,
    Blocks,
    Forks,
    FourAndThree,
    StopsOpenThree,
    StopsFork,
    MakesFour,
    TwoOpenThrees,
    MakesOpenThree,
    DeniesTwoThreats,
    DeniesOpenThree,
    Builds,
    Obstructs,
    /// In misère, no more cells would make a line than before.
    SpoilsNothing,
    // Ultimate's reasons, each with its small board.
    TakesBoard(Cell),
    SavesBoard(Cell),
    ThreatensBoard(Cell),
    SendsHarmlessly(Cell),
    // The drawbacks.
    LetsWin,
    GivesBoard(Cell),
    GivesFreeMove,
}

impl ReasonKind {
    pub(super) fn of(board: Board, cell: Cell) -> Option<Self> {
        Reason::of(board, cell).map(|reason| reason.kind)
    }

    /// Whether it makes a threat that can be seen.
    pub fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Forks
                | Self::FourAndThree
                | Self::MakesFour
                | Self::TwoOpenThrees
                | Self::MakesOpenThree
        )
    }
}

impl Reason {
    /// The most that can be said for a legal move.
    pub fn of(board: Board, cell: Cell) -> Option<Self> {
        let (kind, cells) = match board {
            Board::Grid(position) => grid::merit(&position, cell),
            Board::Ultimate(position) => ultimate::merit(&position, cell),
        }?;
        Some(Self { kind, cells, board })
    }

    /// The worst that can be said against it.
    pub fn against(board: Board, cell: Cell) -> Option<Self> {
        let next = board.play(cell).ok()?;
        if let Some(win) = winning_moves(next).iter().next() {
            let cells = next.play(win).ok()?.winning_cells();
            return Some(Self { kind: ReasonKind::LetsWin, cells, board });
        }
        let Board::Ultimate(next) = next else { return None };
        let (kind, cells) = ultimate::drawback(&next, cell)?;
        Some(Self { kind, cells, board })
    }

    /// Of these legal moves, the one with the weightiest reason.
    pub fn weightiest(board: Board, moves: Cells) -> Option<Cell> {
        moves.iter().min_by_key(|&cell| Self::rank(board, cell))
    }

    /// It sorts the weightiest first, and a move with no reason last.
    pub fn rank(board: Board, cell: Cell) -> impl Ord + use<> {
        let kind = ReasonKind::of(board, cell);
        (kind.is_none(), kind)
    }

    /// Whether the move meets a threat to win.
    pub fn is_parry(self) -> bool {
        matches!(
            self.kind,
            ReasonKind::Blocks | ReasonKind::BlocksOneOfTwo | ReasonKind::StopsOpenThree
        )
    }
}
