use std::cmp::Reverse;
use std::fmt;

use super::own_moves;
use crate::engine::{Analysis, completing_cells, live_lines};
use crate::game::{Board, Cell, Cells, Grid, Mark, Position, Rules, Value};
use crate::words::describe;

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub cell: Cell,
    pub(super) reason: Reason,
    board: Board,
}

/// The plainest reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Wins,
    BlocksOneOfTwo,
    Blocks,
    Forks,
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
        let tips = analysis.best.iter().map(|cell| Self {
            cell,
            reason: reason(board, analysis, cell),
            board,
        });
        tips.min_by_key(|tip| (tip.reason, Reverse(open_lines(board, tip.cell))))
    }
}

fn reason(board: Board, analysis: &Analysis, cell: Cell) -> Reason {
    let proof = analysis.proof(cell);
    let value = analysis.value();
    if value == Some(Value::Win) && proof.is_some_and(|proof| proof.plies == Some(1)) {
        return Reason::Wins;
    }
    if let Some(grid) = racing_for_lines(board)
        && let Some(tactic) = tactic(&grid, analysis, cell)
    {
        return tactic;
    }
    match value {
        Some(Value::Win) => Reason::WinsLater(proof.and_then(own_moves)),
        Some(Value::Draw) if some_move_loses(analysis) => Reason::StaysSafe,
        Some(Value::Draw) => Reason::KeepsDraw,
        Some(Value::Loss) => Reason::HoldsOut,
        None => Reason::Guess,
    }
}

/// A reason that can be seen in the lines of the board.
fn tactic(grid: &Grid, analysis: &Analysis, cell: Cell) -> Option<Reason> {
    let mover = grid.turn();
    let other = mover.opponent();
    let threats = completing_cells(grid, other);
    if threats.contains(cell) {
        return Some(if threats.len() > 1 { Reason::BlocksOneOfTwo } else { Reason::Blocks });
    }
    if analysis.value() == Some(Value::Win) {
        if is_fork(grid, mover, cell) {
            return Some(Reason::Forks);
        }
        // The threat, the fork and the win are three moves.
        let threatens = gaps(grid, mover, cell).any(|gap| gap.len() == 1);
        if threatens && analysis.proof(cell).and_then(own_moves) == Some(3) {
            return Some(Reason::ForcesFork);
        }
    }
    if analysis.value() == Some(Value::Draw) {
        if some_move_loses(analysis) {
            if grid.legal_moves().iter().any(|cell| is_fork(grid, other, cell)) {
                return Some(Reason::StopsFork);
            }
        } else if has_most_lines(grid, cell) {
            return Some(Reason::MostLines);
        }
    }
    None
}

fn some_move_loses(analysis: &Analysis) -> bool {
    analysis.moves.iter().any(|(_, proof)| proof.is_some_and(|it| it.value == Value::Loss))
}

/// Whether no move is in more open lines, and "the most" is at least two.
fn has_most_lines(grid: &Grid, cell: Cell) -> bool {
    let lines = |cell| gaps(grid, grid.turn(), cell).count();
    grid.legal_moves().iter().map(lines).max() == Some(lines(cell).max(2))
}

/// The grid, if making a line on it wins.
fn racing_for_lines(board: Board) -> Option<Grid> {
    match board {
        Board::Grid(grid) if grid.variant().rules() == Rules::Lines => Some(grid),
        _ => None,
    }
}

/// What each line through a cell still lacks, of those that the other side hasn't blocked.
fn gaps(grid: &Grid, mark: Mark, cell: Cell) -> impl Iterator<Item = Cells> {
    live_lines(grid, mark)
        .filter(move |line| line.contains(cell))
        .map(move |line| line.without(cell) - grid.cells_of(mark))
}

fn is_fork(grid: &Grid, mark: Mark, cell: Cell) -> bool {
    gaps(grid, mark, cell).filter(|gap| gap.len() == 1).flatten().collect::<Cells>().len() > 1
}

fn open_lines(board: Board, cell: Cell) -> usize {
    racing_for_lines(board).map_or(0, |grid| gaps(&grid, grid.turn(), cell).count())
}

impl Tip {
    /// The cells that it is about: its own, and the lines that it makes or stops.
    pub fn cells(&self) -> Cells {
        let own = Cells::default().with(self.cell);
        let Some(grid) = racing_for_lines(self.board) else { return own };
        let mover = grid.turn();
        let other = mover.opponent();
        // The lines through a cell that a mark there leaves so many short.
        let lines = |mark, cell, short| -> Cells {
            let lacking = |line: Cells| (line.without(cell) - grid.cells_of(mark)).len();
            live_lines(&grid, mark)
                .filter(|&line| line.contains(cell) && lacking(line) == short)
                .flatten()
                .collect()
        };
        own | match self.reason {
            Reason::Wins => lines(mover, self.cell, 0),
            Reason::Blocks | Reason::BlocksOneOfTwo => completing_cells(&grid, other)
                .iter()
                .flat_map(|cell| lines(other, cell, 0))
                .collect(),
            Reason::Forks | Reason::ForcesFork => lines(mover, self.cell, 1),
            Reason::StopsFork => {
                let forks = grid.legal_moves().filter(|cell| is_fork(&grid, other, cell));
                let each = forks.iter().map(|fork| lines(other, fork, 1));
                each.max_by_key(|lines| lines.contains(self.cell)).unwrap_or_default()
            }
            Reason::WinsLater(_)
            | Reason::StaysSafe
            | Reason::MostLines
            | Reason::KeepsDraw
            | Reason::HoldsOut
            | Reason::Guess => own,
        }
    }
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other = self.board.turn().opponent();
        write!(f, "Tip: {}. ", describe(self.cell, self.board.variant()))?;
        match self.reason {
            Reason::Wins => write!(f, "It wins the game!"),
            Reason::BlocksOneOfTwo => write!(f, "It blocks one line, but {other} has another."),
            Reason::Blocks => write!(f, "It blocks {other}'s line."),
            Reason::Forks => write!(f, "It makes two threats at once: a fork!"),
            Reason::ForcesFork => {
                write!(f, "{other} must block, and then you make two threats at once.")
            }
            Reason::WinsLater(Some(moves)) => write!(f, "Play well, and you win in {moves} moves."),
            Reason::WinsLater(None) => write!(f, "Play well, and you are sure to win."),
            Reason::StopsFork => write!(f, "It stops a fork: {other} making two threats at once."),
            Reason::StaysSafe => write!(f, "It is safe. Some other cells lose later on."),
            Reason::MostLines => write!(f, "It gives you the most ways to make a line."),
            Reason::KeepsDraw => write!(f, "It keeps the game even."),
            Reason::HoldsOut => write!(f, "{other} can win, so hold on and hope for a slip."),
            Reason::Guess => write!(f, "It looks best, but that is only a guess."),
        }
    }
}
