use std::cmp::Reverse;

use super::{Drawback, Grounds, Reason, ReasonKind, Survey, own_moves};
use crate::engine::{Analysis, live_lines};
use crate::game::{Board, Cell, Cells, Grid, Mark, Position, Rules, Value};

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub cell: Cell,
    pub reason: Option<Reason>,
    /// The next best move, with a drawback that this one lacks.
    pub contrast: Option<(Cell, Drawback)>,
    /// Where most moves keep a draw, those that don't.
    pub losing: Cells,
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
        let survey = Survey::new(board);
        let tips = analysis.best.iter().map(|cell| Self::of(board, analysis, &survey, cell));
        tips.min_by_key(|tip| {
            let kind = tip.reason.map(|reason| reason.kind);
            (kind.is_none(), kind, tip.outlook, Reverse(open_lines(board, tip.cell)))
        })
    }

    fn of(board: Board, analysis: &Analysis, survey: &Survey, cell: Cell) -> Self {
        let grounds = Grounds::new(analysis, cell);
        let reason = survey.why(cell, grounds);
        let none = Cells::default();
        let mut tip =
            Self { cell, reason, contrast: None, losing: none, outlook: Outlook::Obvious, board };
        if reason.is_some_and(|reason| reason.kind <= ReasonKind::Forks) {
            return tip;
        }
        let losing = board.legal_moves().filter(|it| analysis.value_of(it) == Some(Value::Loss));
        tip.outlook = outlook(board, analysis, losing, cell);
        if survey.is_most((board.legal_moves() - losing).len()) {
            tip.losing = losing;
        }
        if board.variant().is_three_by_three() {
            // The outlook is sure, and says more.
            tip.reason = None;
        } else if board.variant().is_ultimate()
            && let Some(rival) = grounds.rival
        {
            tip.contrast = Drawback::beside(cell, board, rival).map(|it| (rival, it));
        }
        tip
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
}

fn outlook(board: Board, analysis: &Analysis, losing: Cells, cell: Cell) -> Outlook {
    let small = racing_for_lines(board).filter(|grid| grid.variant().is_three_by_three());
    let moves = analysis.proof(cell).and_then(own_moves);
    let threatens = small.is_some_and(|grid| threats(&grid, grid.turn(), cell).count() > 0);
    let faces_fork = small.is_some_and(|grid| forks(&grid, grid.turn().opponent()).count() > 0);
    let some_move_loses = !losing.is_empty();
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

/// Whether no move is in more open lines, most are in fewer, and "the most" is at least two.
fn has_most_lines(board: Board, cell: Cell) -> bool {
    let own = open_lines(board, cell);
    let all = Vec::from_iter(board.legal_moves().iter().map(|cell| open_lines(board, cell)));
    let equals = all.iter().filter(|&&lines| lines == own).count();
    own >= 2 && all.iter().max() == Some(&own) && 2 * equals <= all.len()
}
