//! What a solver's move does to a win that they are asked for.

use super::Kind;
use super::line::winning_line;
use crate::coach::Reason;
use crate::engine::{self, Budget, longest_defence};
use crate::game::{Board, Cell, Outcome, Position, Value};

/// The nodes for proving a move that is not the puzzle's own.
const EFFORT: u64 = 200_000;
/// How much further, and with how many nodes of the whole engine, it is searched for a slower win.
const SLOWER_PLIES: u8 = 2;
const SLOWER_EFFORT: u64 = 20_000;

pub enum Judged {
    /// With a solution that starts with it.
    Right(Vec<Cell>),
    /// It wins, but not in time.
    Slow,
    /// The search couldn't tell.
    Unsure,
    /// With the reply that refutes it, unless the game is over.
    Wrong(Option<Cell>),
}

/// The win must come within so many plies, the move's own included.
pub fn judge(board: Board, cell: Cell, plies: u8) -> Judged {
    let Ok(after) = board.play(cell) else { return Judged::Wrong(None) };
    match after.outcome() {
        Some(Outcome::Win(mark)) if mark == board.turn() => return Judged::Right(vec![cell]),
        Some(_) => return Judged::Wrong(None),
        None => {}
    }
    let budget = || Budget::unlimited().with_effort(EFFORT);
    let left = plies - 1;
    let defence = longest_defence(after, left + SLOWER_PLIES, &mut budget());
    if defence.safe_for < left {
        let line =
            if defence.is_lost { winning_line(board, cell, plies, &mut budget()) } else { None };
        return line.map_or(Judged::Unsure, Judged::Right);
    }
    let analysis = engine::analyze(after, &mut Budget::unlimited().with_effort(SLOWER_EFFORT));
    if defence.is_lost {
        return Judged::Slow;
    }
    if analysis.value() == Some(Value::Loss) {
        // Further off only threats were tried, and a quiet move may be just as quick.
        return if left <= Kind::Defend.most_plies() { Judged::Slow } else { Judged::Unsure };
    }
    let best = analysis.best & defence.cells;
    Judged::Wrong(Reason::weightiest(after, if best.is_empty() { defence.cells } else { best }))
}
