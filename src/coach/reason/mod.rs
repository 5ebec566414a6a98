//! What a move does, as it can be seen on the board with no search.

mod grid;
#[cfg(test)]
mod tests;
mod ultimate;

use std::fmt;

use crate::engine::winning_moves;
use crate::game::{Board, Cell, Cells, Position};
use crate::words::{NUMBERS, phrase, plural};

/// It is displayed as the words that follow "it".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The lines that it is about or, in Ultimate, perhaps whole boards.
    pub cells: Cells,
    /// The position that the move is made in.
    board: Board,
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

    /// What the other side had, if the move meets a threat to win: "an open three".
    pub fn threat(self) -> Option<String> {
        match self.kind {
            ReasonKind::Blocks | ReasonKind::BlocksOneOfTwo => {
                Some(format!("{} in a line", self.short_by(1)))
            }
            ReasonKind::StopsOpenThree => Some(format!("an open {}", self.short_by(2))),
            _ => None,
        }
    }

    fn short_by(self, marks: u8) -> &'static str {
        NUMBERS[usize::from(self.board.variant().line_length() - marks)]
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mover = self.board.turn();
        let other = mover.opponent();
        let four = self.short_by(1);
        let three = self.short_by(2);
        let is_short = self.board.variant().line_length() == 3;
        match self.kind {
            ReasonKind::Wins => write!(f, "wins the game"),
            ReasonKind::BlocksOneOfTwo => write!(f, "blocks one line, but {other} has another"),
            ReasonKind::Blocks if is_short => write!(f, "blocks {other}'s line"),
            ReasonKind::Blocks => write!(f, "stops {other}'s {four} in a line"),
            ReasonKind::Forks if is_short => write!(f, "makes two threats at once: a fork"),
            ReasonKind::Forks => write!(f, "makes {four} in a line, with two ways to win"),
            ReasonKind::FourAndThree => {
                write!(f, "makes {four} in a line, and an open {three} too")
            }
            ReasonKind::StopsOpenThree => write!(f, "stops {other}'s open {three}"),
            ReasonKind::StopsFork => write!(f, "stops {other} making two threats at once"),
            ReasonKind::MakesFour => write!(f, "makes {four} in a line, so {other} must block"),
            ReasonKind::TwoOpenThrees => write!(f, "makes two open {} at once", plural(three)),
            ReasonKind::MakesOpenThree => write!(f, "makes an open {three}"),
            ReasonKind::DeniesTwoThreats => {
                write!(f, "takes the cell where {other} could make two threats")
            }
            ReasonKind::DeniesOpenThree => {
                write!(f, "stops {other} making an open {three} there")
            }
            ReasonKind::Builds => write!(f, "builds on a line of {mover}'s"),
            ReasonKind::Obstructs => write!(f, "gets in the way of a line of {other}'s"),
            ReasonKind::SpoilsNothing => write!(f, "makes no more cells unsafe for {mover}"),
            ReasonKind::TakesBoard(board) => write!(f, "takes the {} board", phrase(board)),
            ReasonKind::SavesBoard(board) => {
                write!(f, "saves the {} board from {other}", phrase(board))
            }
            ReasonKind::ThreatensBoard(board) => {
                write!(f, "makes two in a line in the {} board", phrase(board))
            }
            ReasonKind::SendsHarmlessly(board) => {
                write!(
                    f,
                    "sends {other} to the {} board, which {other} can't take yet",
                    phrase(board)
                )
            }
            ReasonKind::LetsWin => write!(f, "lets {other} win at once"),
            ReasonKind::GivesBoard(board) => {
                write!(f, "lets {other} take the {} board", phrase(board))
            }
            ReasonKind::GivesFreeMove => write!(f, "gives {other} a free move"),
        }
    }
}
