//! The threat search, for grids on which a line wins.
//!
//! Its terms are gomoku's, whatever the length of a line: a *four* is a move that threatens to win
//! with the next, and a *fork* threatens to do so in two cells.

mod field;
mod fours;
mod index;
mod proofs;
mod search;
mod seen;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::{Analysis, Budget, Goal, Rng, Value};
use crate::game::{Cell, Cells, Grid, Position};
pub use field::Field;
pub use index::LineIndex;

/// The most of a budget that goes to proofs.
const PROVING: f64 = 0.25;

/// Chooses one of `candidates`, which is not empty, and proves what it can on the way.
pub fn analyze(
    grid: &Grid,
    candidates: Cells,
    goal: Goal,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Analysis {
    let index = LineIndex::new(grid.variant());
    let field = Field::new(grid, &index);
    let moves = by_promise(grid, &field, rng);
    let mut proofs = budget.share(PROVING, |budget| proofs::prove(&field, &moves, budget));
    proofs.sort_by_key(|&(cell, _)| cell);
    let proved = Analysis::new(proofs, None);
    if proved.value().is_some() {
        return proved;
    }
    let (lost, open): (Vec<_>, Vec<_>) = moves
        .into_iter()
        .filter(|&cell| candidates.contains(cell))
        .partition(|&cell| proved.value_of(cell) == Some(Value::Loss));
    let estimates = search::estimate(&field, open, goal, budget);
    let choice = estimates.first().map(|&(cell, _)| cell).or(lost.first().copied());
    Analysis::new(proved.moves, choice).with_estimates(estimates)
}

/// The legal moves, most promising first. Ties fall by chance, with a leaning to the centre.
fn by_promise(grid: &Grid, field: &Field, rng: &mut Rng) -> Vec<Cell> {
    let centre = grid.variant().centre();
    let mut lots = Vec::new();
    for cell in grid.legal_moves() {
        let distance = cell.column().abs_diff(centre.column()) + cell.row().abs_diff(centre.row());
        // Chance can make up for as many as four steps from the centre.
        lots.push((cell, 64 * u32::from(distance) + rng.below(256)));
    }
    lots.sort_by_cached_key(|&(cell, lot)| (Reverse(field.promise(cell)), lot));
    lots.into_iter().map(|(cell, _)| cell).collect()
}
