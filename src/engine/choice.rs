//! The one place that chooses among the searches.

use fearless_simd::Level;

use super::{Analysis, Budget, Goal, Notes, Rng, Value, exact, forcing, mcts, threats};
use crate::game::{Board, Grid, Position, Seed, Variant};

/// The share of a budget that goes to proofs. The rest is kept for a guess.
const PROVING: f64 = 0.8;
/// The nodes that go to choosing among proved draws, or proved losses.
const TIE_BREAKING: u64 = 200;
/// The nodes that go to an empty board's value. One that needs more counts as not proved.
const OPENING_PROOF: u64 = 8_000_000;

pub fn search(
    board: Board,
    goal: Goal,
    notes: &mut Notes,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Analysis {
    if board.outcome().is_some() {
        return Analysis::default();
    }
    notes.turn_to(board.variant());
    let Board::Grid(grid) = board else {
        return mcts::analyze(board, board.legal_moves(), &mut notes.trees, rng, budget);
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
    if misere {
        return proved.merged(&mcts::analyze(board, not_lost, &mut notes.trees, rng, budget));
    }
    let found = threats::analyze(&grid, not_lost, goal, &mut notes.table, rng, budget);
    let analysis = proved.merged(&found);
    if analysis.value() == Some(Value::Loss)
        && let Some(seen) = &notes.table
    {
        return threats::with_natural_defence(&grid, analysis, seen);
    }
    analysis
}

/// A network's search alone, on these instructions, so that a benchmark can compare them.
pub fn search_on(instructions: Level, board: Board, budget: &mut Budget) -> Analysis {
    let moves = board.legal_moves();
    match board {
        Board::Grid(grid) => {
            let network = &threats::network::Network::load(instructions);
            let rng = &mut Seed(0).rng(0, 0);
            threats::analyze_with(network, &grid, moves, Goal::OneMove, &mut None, rng, budget)
        }
        Board::Ultimate(position) => {
            let network = &mcts::network::Network::load(board.variant().rules(), instructions);
            mcts::search_ultimate(network, &position, moves, &mut None, budget)
        }
    }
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
    let liked = threats::analyze(grid, proved.best, Goal::OneMove, &mut None, rng, budget).best;
    Analysis::new(proved.moves, liked)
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
