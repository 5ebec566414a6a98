//! The threat search, for grids on which a line wins.
//!
//! Its terms are gomoku's, whatever the length of a line: a *four* is a move that threatens to win
//! with the next, and a *fork* threatens to do so in two cells.

mod field;
mod fours;
mod line;
pub mod network;
mod order;
mod proofs;
mod ranking;
mod score;
mod search;
mod seen;
mod shapes;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::{Analysis, Budget, Goal, Rng, Value};
use crate::game::{Cell, Cells, Grid, Mark, Position};
pub use field::Field;
use line::LineReader;
use network::Network;
use order::natural_defence;
use ranking::Ranking;
use search::ThreatSearch;
pub use seen::Seen;
pub use shapes::Pattern;

/// The most of a budget that goes to looking at every move for fours.
const PROVING: f64 = 0.25;

/// Chooses one of `candidates`, which is not empty, and proves what it can on the way.
pub fn analyze(
    grid: &Grid,
    candidates: Cells,
    goal: Goal,
    kept: &mut Option<Seen>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Analysis {
    let is_first_move = grid.cells_of(Mark::X).is_empty();
    let candidates = if is_first_move { openings(grid, candidates, goal, rng) } else { candidates };
    analyze_with(Network::trained(), grid, candidates, goal, kept, rng, budget)
}

/// Where almost any first move wins, one far from the centre would still look like a slip. A player
/// leaves out some of the others by chance, so that its games differ.
fn openings(grid: &Grid, candidates: Cells, goal: Goal, rng: &mut Rng) -> Cells {
    let mut kept = Cells::default();
    for cell in candidates {
        if steps_from_centre(grid, cell) <= 2 && (goal == Goal::EveryMove || rng.percent(50)) {
            kept.insert(cell);
        }
    }
    if kept.is_empty() { candidates } else { kept }
}

/// The same as `analyze`, with a network that may still be learning.
pub fn analyze_with(
    network: &Network,
    grid: &Grid,
    candidates: Cells,
    goal: Goal,
    kept: &mut Option<Seen>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Analysis {
    let field = Field::new(grid);
    let moves = by_promise(network, grid, &field, rng);
    let seen = kept.get_or_insert_with(|| Seen::new(budget.lease()));
    let mut analysis = budget.share(PROVING, |budget| proofs::prove(&field, &moves, budget));
    if !proofs::is_settled(&analysis) {
        let mut ranking = Ranking::new(&field, worth_searching(moves, candidates, &analysis));
        let is_forced = ranking.is_forced() && analysis.value().is_none();
        if !is_forced || goal == Goal::EveryMove {
            // Whatever is found before the budget runs out stands.
            let _ = ranking.deepen(&mut ThreatSearch { network, seen, budget }, goal);
        }
        analysis = analysis.merged(&ranking.analysis(network));
    }
    if let Some(first) = analysis.best.iter().next() {
        let reader = LineReader { network, seen, is_proved: analysis.value().is_some() };
        analysis.line = reader.line_from(first, field);
    }
    analysis
}

/// The same proved loss, with the most natural of the moves that hold out longest as its choice.
pub fn with_natural_defence(grid: &Grid, lost: Analysis, seen: &Seen) -> Analysis {
    let network = Network::trained();
    let field = Field::new(grid);
    let mut analysis = Analysis::new(lost.moves, Cells::default());
    if let Some(cell) = natural_defence(network, &field, analysis.best) {
        analysis.best = Cells::default().with(cell);
        analysis.line = LineReader { network, seen, is_proved: true }.line_from(cell, field);
    }
    analysis
}

/// The candidates that are proved to win, and then those that may. If all lose, it is the first.
fn worth_searching(mut moves: Vec<Cell>, candidates: Cells, proved: &Analysis) -> Vec<Cell> {
    moves.retain(|&cell| candidates.contains(cell));
    moves.sort_by_key(|&cell| Reverse(proved.value_of(cell).unwrap_or(Value::Draw)));
    let not_lost = moves.partition_point(|&cell| proved.value_of(cell) != Some(Value::Loss));
    moves.truncate(not_lost.max(1));
    moves
}

/// The legal moves, most promising first. Ties fall by chance, with a leaning to the centre.
fn by_promise(network: &Network, grid: &Grid, field: &Field, rng: &mut Rng) -> Vec<Cell> {
    let mut lots = Vec::new();
    network.promises(field, &network.impression(field), grid.legal_moves(), |cell, promise| {
        // Chance can make up for as many as four steps from the centre.
        let lot = 64 * steps_from_centre(grid, cell) + rng.below(256);
        lots.push(Lot { promise: Reverse(promise), lot, cell });
    });
    lots.sort_unstable();
    lots.into_iter().map(|it| it.cell).collect()
}

/// A move's place in the order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lot {
    promise: Reverse<i32>,
    lot: u32,
    cell: Cell,
}

fn steps_from_centre(grid: &Grid, cell: Cell) -> u32 {
    let centre = grid.variant().centre();
    (cell.column().abs_diff(centre.column()) + cell.row().abs_diff(centre.row())).into()
}
