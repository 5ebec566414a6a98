//! The one place that chooses among the searches.

use super::{Analysis, Budget, Goal, Rng, Value, exact, forcing, mcts, threats};
use crate::game::{Board, Grid, Position, Variant};

/// The share of a budget that goes to proofs. The rest is kept for a guess.
const PROVING: f64 = 0.8;
/// The nodes that go to choosing among proved draws, or proved losses.
const TIE_BREAKING: u64 = 200;
/// The nodes that go to an empty board's value. One that needs more counts as not proved.
const OPENING_PROOF: u64 = 8_000_000;

pub fn search(board: Board, goal: Goal, rng: &mut Rng, budget: &mut Budget) -> Analysis {
    if board.outcome().is_some() {
        return Analysis::default();
    }
    let Board::Grid(grid) = board else {
        let unknown = Analysis::unknown(board.legal_moves());
        return unknown.merged(&mcts::analyze(board, board.legal_moves(), rng, budget));
    };
    let proved = if grid.variant().is_three_by_three() {
        budget.regardless(|budget| exact::analyze(&grid, budget))
    } else {
        budget.share(PROVING, |budget| prove(&grid, goal, budget))
    };
    let misere = grid.variant().is_misere();
    if let Some(value) = proved.value() {
        if goal == Goal::OneMove && value != Value::Win && !misere {
            return hardest_to_meet(&grid, proved, rng, budget);
        }
        return proved;
    }
    let not_lost = grid.legal_moves().filter(|cell| proved.value_of(cell) != Some(Value::Loss));
    let guess = if misere {
        mcts::analyze(board, not_lost, rng, budget)
    } else {
        threats::analyze(&grid, not_lost, goal, rng, budget)
    };
    proved.merged(&guess)
}

/// Whether best play from the empty board can be proved to end in a draw.
pub fn is_proved_draw(variant: Variant) -> bool {
    let Board::Grid(grid) = Board::new(variant) else { return false };
    let budget = &mut Budget::unlimited().with_effort(OPENING_PROOF);
    prove(&grid, Goal::OneMove, budget).value() == Some(Value::Draw)
}

/// Of moves that a proof makes equal, the one that gives an opponent the most chance to go wrong.
fn hardest_to_meet(grid: &Grid, proved: Analysis, rng: &mut Rng, budget: &Budget) -> Analysis {
    let budget = &mut budget.with_effort(TIE_BREAKING);
    let liked = threats::analyze(grid, proved.best, Goal::OneMove, rng, budget).best & proved.best;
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
