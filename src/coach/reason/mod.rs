//! What a move does, as it can be seen on the board, and which of that is why it works.

mod drawback;
mod grid;
#[cfg(test)]
mod tests;
mod ultimate;
mod why;

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

pub use drawback::{Drawback, DrawbackKind};
pub use why::{Grounds, Survey};

use crate::game::{Board, Cell, Cells, Position};
use grid::GridSight;
use ultimate::UltimateSight;

/// A reason, without its position.
type Fact = (ReasonKind, Cells);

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ReasonKind {
    Wins,
    BlocksOneOfTwo,
    Blocks,
    OpenFour,
    /// Two fours that cross.
    Forks,
    FourAndThree,
    StopsOpenThree,
    StopsFork,
    MakesFour,
    TwoOpenThrees,
    MakesOpenThree,
    DeniesTwoThreats,
    DeniesOpenThree,
    /// The line that is expected goes on with a threat in this cell, which uses the move.
    Prepares(Cell),
    Builds,
    Obstructs,
    /// In misère, no more cells would make a line than before.
    SpoilsNothing,
    // Ultimate's reasons, each with its small board.
    /// Every move there, or after a free move anywhere, lets the mover win at once.
    Traps(Option<Cell>),
    /// Every move there is proved to lose.
    SendsToLose(Cell),
    TakesBoard(Cell),
    SavesBoard(Cell),
    /// Every move there gives the mover a board, or a free move.
    ForcesGift(Cell),
    ThreatensBoard(Cell),
    SendsHarmlessly(Cell),
}

impl ReasonKind {
    pub(super) fn of(board: Board, cell: Cell) -> Option<Self> {
        Reason::of(board, cell).map(|reason| reason.kind)
    }

    /// Whichever cell or board each is about.
    pub fn is_like(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other)
    }

    fn is_defence(self) -> bool {
        matches!(
            self,
            Self::BlocksOneOfTwo
                | Self::Blocks
                | Self::StopsOpenThree
                | Self::StopsFork
                | Self::DeniesTwoThreats
        )
    }

    /// Whether it makes a threat that can be seen.
    pub fn is_attack(self) -> bool {
        matches!(
            self,
            Self::OpenFour
                | Self::Forks
                | Self::FourAndThree
                | Self::MakesFour
                | Self::TwoOpenThrees
                | Self::MakesOpenThree
        )
    }
}

/// What can be seen in a position, for asking about its moves.
enum Sight {
    Grid(Box<GridSight>),
    Ultimate(Box<UltimateSight>),
}

impl Sight {
    fn new(board: Board) -> Self {
        match board {
            Board::Grid(grid) => Self::Grid(Box::new(GridSight::new(grid))),
            Board::Ultimate(position) => Self::Ultimate(Box::new(UltimateSight::new(position))),
        }
    }

    /// All that can be said for a legal move, the weightiest first.
    fn merits(&self, cell: Cell) -> Vec<Fact> {
        match self {
            Self::Grid(sight) => sight.merits(cell),
            Self::Ultimate(sight) => sight.merits(cell),
        }
    }

    fn rank(&self, cell: Cell) -> impl Ord + use<> {
        let kind = self.merits(cell).first().map(|&(kind, _)| kind);
        (kind.is_none(), kind)
    }
}

impl Reason {
    /// The most that can be said for a legal move. It may be beside the point: see [`Survey::why`].
    pub fn of(board: Board, cell: Cell) -> Option<Self> {
        let &(kind, cells) = Sight::new(board).merits(cell).first()?;
        Some(Self { kind, cells, board })
    }

    /// Whether a move makes a four or an open three or, in Ultimate, leaves a win in some board.
    pub fn is_threat(board: Board, cell: Cell) -> bool {
        match board.play(cell) {
            Ok(Board::Ultimate(next)) => ultimate::threatens_to_win(&next, board.turn()),
            _ => Sight::new(board).merits(cell).iter().any(|(kind, _)| kind.is_attack()),
        }
    }

    /// Of these legal moves, the one with the weightiest reason.
    pub fn weightiest(board: Board, moves: Cells) -> Option<Cell> {
        if moves.len() < 2 {
            return moves.iter().next();
        }
        let sight = Sight::new(board);
        moves.iter().min_by_key(|&cell| sight.rank(cell))
    }

    /// The same for a side that is losing, which still gets in the way if it can.
    pub fn sturdiest(board: Board, moves: Cells) -> Option<Cell> {
        let sight = Sight::new(board);
        let resists = |cell| sight.merits(cell).iter().any(|(kind, _)| kind.is_defence());
        let resisting = moves.filter(resists);
        Self::weightiest(board, if resisting.is_empty() { moves } else { resisting })
    }

    /// It sorts the weightiest first, and a move with no reason last.
    pub fn rank(board: Board, cell: Cell) -> impl Ord + use<> {
        Sight::new(board).rank(cell)
    }

    /// Whether the move meets a threat to win.
    pub fn is_parry(self) -> bool {
        matches!(
            self.kind,
            ReasonKind::Blocks | ReasonKind::BlocksOneOfTwo | ReasonKind::StopsOpenThree
        )
    }
}
