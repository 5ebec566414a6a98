//! The one place that chooses among the searches.

use super::{Analysis, Budget, Goal, Rng, Value, exact, forcing, mcts, threats};
use crate::game::{Board, Grid, Position, Rules};

/// The share of a budget that goes to proofs. The rest is kept for a guess.
const PROVING: f64 = 0.8;
/// The nodes that go to choosing among proved draws, or proved losses.
const TIE_BREAKING: u64 = 200;

pub fn search(board: Board, goal: Goal, rng: &mut Rng, budget: &mut Budget) -> Analysis {
    let proved = match board {
        _ if board.outcome().is_some() => return Analysis::default(),
        Board::Grid(grid) if grid.variant().is_three_by_three() => {
            budget.regardless(|budget| exact::analyze(&grid, budget))
        }
        Board::Grid(grid) => budget.share(PROVING, |budget| prove(&grid, goal, budget)),
        Board::Ultimate(_) => Analysis::unknown(board.legal_moves()),
    };
    match (proved.value(), board) {
        (None, _) => {}
        (Some(Value::Draw | Value::Loss), Board::Grid(grid))
            if goal == Goal::OneMove && grid.variant().rules() == Rules::Lines =>
        {
            return hardest_to_meet(&grid, proved, rng, budget);
        }
        _ => return proved,
    }
    let not_lost = board
        .legal_moves()
        .filter(|cell| proved.proof(cell).is_none_or(|it| it.value != Value::Loss));
    proved.merged(&match board {
        Board::Grid(grid) if grid.variant().rules() == Rules::Lines => {
            threats::analyze(&grid, not_lost, rng, budget)
        }
        _ => mcts::analyze(board, not_lost, rng, budget),
    })
}

/// Of moves that a proof makes equal, the one that gives an opponent the most chance to go wrong.
fn hardest_to_meet(grid: &Grid, proved: Analysis, rng: &mut Rng, budget: &Budget) -> Analysis {
    let liked = threats::analyze(grid, proved.best, rng, &mut budget.with_effort(TIE_BREAKING))
        .best
        & proved.best;
    Analysis { best: if liked.is_empty() { proved.best } else { liked }, ..proved }
}

fn prove(grid: &Grid, goal: Goal, budget: &mut Budget) -> Analysis {
    if exact::serves(grid) {
        exact::analyze(grid, budget)
    } else if forcing::serves(grid) {
        forcing::analyze(grid, goal, budget)
    } else {
        Analysis::unknown(grid.legal_moves())
    }
}
