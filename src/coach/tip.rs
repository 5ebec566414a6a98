use std::cmp::Reverse;

use super::{Reason, ReasonKind, own_moves};
use crate::engine::{Analysis, Proof, live_lines};
use crate::game::{Board, Cell, Cells, Grid, Mark, Position, Rules, Value};

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub cell: Cell,
    /// What can be seen of it on the board.
    pub reason: Option<Reason>,
    pub outlook: Outlook,
    pub board: Board,
}

/// What looking ahead shows. The plainest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// The reason says it all.
    Obvious,
    ForcesFork,
    WinsLater(Option<u8>),
    StopsFork,
    StaysSafe,
    MostLines,
    KeepsDraw,
    HoldsOut,
    Guess,
}

impl Tip {
    /// Of the best moves, the one that is easiest to explain.
    pub fn new(board: Board, analysis: &Analysis) -> Option<Self> {
        let tips = analysis.best.iter().map(|cell| Self::of(board, analysis, cell));
        tips.min_by_key(|tip| {
            let kind = tip.reason.map(|reason| reason.kind);
            (kind.is_none(), kind, tip.outlook, Reverse(open_lines(board, tip.cell)))
        })
    }

    fn of(board: Board, analysis: &Analysis, cell: Cell) -> Self {
        let reason = Reason::of(board, cell);
        if reason.is_some_and(|reason| reason.kind <= ReasonKind::Forks) {
            return Self { cell, reason, outlook: Outlook::Obvious, board };
        }
        let outlook = outlook(board, analysis, cell);
        // On 3×3 the outlook is sure and says more.
        let reason = if board.variant().is_three_by_three() { None } else { reason };
        Self { cell, reason, outlook, board }
    }

    /// The cells that it is about: its own, and the lines that it makes or stops.
    pub fn cells(&self) -> Cells {
        let about = match (self.outlook, racing_for_lines(self.board)) {
            (Outlook::ForcesFork, _) => Reason::of(self.board, self.cell).map(|it| it.cells),
            (Outlook::StopsFork, Some(grid)) => {
                forks(&grid, grid.turn().opponent()).max_by_key(|lines| lines.contains(self.cell))
            }
            _ => self.reason.map(|reason| reason.cells),
        };
        about.unwrap_or_default().with(self.cell)
    }

    /// In Ultimate, the moves that would give a free move, if this one doesn't.
    pub fn free_moves(&self) -> Cells {
        let frees = |cell| {
            Reason::against(self.board, cell).is_some_and(|it| it.kind == ReasonKind::GivesFreeMove)
        };
        if self.board.forced_board().is_none() || frees(self.cell) {
            return Cells::default();
        }
        self.board.legal_moves().filter(frees)
    }
}

fn outlook(board: Board, analysis: &Analysis, cell: Cell) -> Outlook {
    let small = racing_for_lines(board).filter(|grid| grid.variant().is_three_by_three());
    let moves = analysis.proof(cell).and_then(own_moves);
    let threatens = small.is_some_and(|grid| threats(&grid, grid.turn(), cell).count() > 0);
    let faces_fork = small.is_some_and(|grid| forks(&grid, grid.turn().opponent()).count() > 0);
    let is_lost = |proof: Proof| proof.value == Value::Loss;
    let some_move_loses = analysis.moves.iter().any(|(_, proof)| proof.is_some_and(is_lost));
    match analysis.value() {
        // The threat, the fork and the win are three moves.
        Some(Value::Win) if threatens && moves == Some(3) => Outlook::ForcesFork,
        Some(Value::Win) => Outlook::WinsLater(moves),
        Some(Value::Draw) if some_move_loses && faces_fork => Outlook::StopsFork,
        Some(Value::Draw) if some_move_loses => Outlook::StaysSafe,
        Some(Value::Draw) if has_most_lines(board, cell) => Outlook::MostLines,
        Some(Value::Draw) => Outlook::KeepsDraw,
        Some(Value::Loss) => Outlook::HoldsOut,
        None => Outlook::Guess,
    }
}

/// The grid, if making a line on it wins.
fn racing_for_lines(board: Board) -> Option<Grid> {
    match board {
        Board::Grid(grid) if grid.variant().rules() == Rules::Lines => Some(grid),
        _ => None,
    }
}

/// The lines that a mark in this cell would leave one short.
fn threats(grid: &Grid, mark: Mark, cell: Cell) -> impl Iterator<Item = Cells> {
    let own = grid.cells_of(mark).with(cell);
    live_lines(grid, mark).filter(move |&line| line.contains(cell) && (line - own).len() == 1)
}

/// On 3×3, the two lines of each fork that this side could make.
fn forks(grid: &Grid, mark: Mark) -> impl Iterator<Item = Cells> {
    let cells = grid.legal_moves().filter(|cell| threats(grid, mark, cell).count() > 1);
    cells.iter().map(move |cell| threats(grid, mark, cell).flatten().collect())
}

fn open_lines(board: Board, cell: Cell) -> usize {
    let Some(grid) = racing_for_lines(board) else { return 0 };
    live_lines(&grid, grid.turn()).filter(|line| line.contains(cell)).count()
}

/// Whether no move is in more open lines, and "the most" is at least two.
fn has_most_lines(board: Board, cell: Cell) -> bool {
    let lines = |cell| open_lines(board, cell);
    board.legal_moves().iter().map(lines).max() == Some(lines(cell).max(2))
}
