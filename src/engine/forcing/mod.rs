//! Proofs for middle-sized boards. A move's value follows from two questions with yes-or-no
//! answers: can this side force a line after it, and can the other?

mod bits;
mod defence;
mod layout;
mod outlook;
mod search;
mod solved;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::budget::Spent;
use super::{Analysis, Budget, Goal, Proof, Value};
use crate::game::{Bounds, Cells, Grid, Position, equivalent_moves};
use bits::has_several;
use layout::{BitLayout, ForcingNode};
use outlook::Outlook;
use search::{ForcingSearch, Target, weights};

/// The nodes that each question gets in the first round.
const FIRST_ALLOWANCE: u64 = 4;
/// How many times as many it gets in each later round.
const GROWTH: u64 = 4;
/// As many as 7x7k5 has. Shorter lines give quick wins, but with more long ones a side, seconds
/// prove nothing.
const MOST_LONG_LINES: u32 = 60;

/// Whether a proof is likely enough to be worth trying for.
pub fn serves(grid: &Grid) -> bool {
    if grid.variant().is_misere() {
        return false;
    }
    let Some(BitLayout { root, .. }) = BitLayout::new(grid) else { return false };
    let most_lines = root.own.count_ones().max(root.other.count_ones());
    grid.variant().line_length() < 5 || most_lines <= MOST_LONG_LINES
}

pub fn analyze(grid: &Grid, goal: Goal, budget: &mut Budget) -> Analysis {
    let Some(layout) = BitLayout::new(grid) else {
        return Analysis::unknown(grid.legal_moves());
    };
    let mut candidates = candidates(grid, &layout);
    // What was proved before the budget ran out still stands.
    let _ = narrow(&mut candidates, &layout, goal, budget);
    let proof = |cell| candidates.iter().find(|it| it.cells.contains(cell))?.proof();
    Analysis::new(
        grid.legal_moves().iter().map(|cell| (cell, proof(cell))).collect(),
        Cells::default(),
    )
}

/// A move with its mirror images, and the bounds on its value.
struct Candidate {
    cells: Cells,
    after: ForcingNode,
    bounds: Bounds,
    /// The game's length, if the move ends it by force within three plies.
    plies: Option<u8>,
}

impl Candidate {
    fn new(cells: Cells, cell: usize, layout: &BitLayout) -> Self {
        let after = layout.play(layout.root, cell);
        let wins = |lines| Outlook::new(layout, lines, after.empty).wins;
        let ends_in = |value, plies| Self {
            cells,
            after,
            bounds: Bounds::exactly(value),
            plies: Some(plies),
        };
        if layout.gaps(after.other, after.empty).any(|gap| gap == 0) {
            ends_in(Value::Win, 1)
        } else if wins(after.own) != 0 {
            ends_in(Value::Loss, 2)
        } else if has_several(wins(after.other)) {
            ends_in(Value::Win, 3)
        } else {
            Self { cells, after, bounds: Bounds::UNKNOWN, plies: None }
        }
    }

    fn proof(&self) -> Option<Proof> {
        let value = self.bounds.exact()?;
        let until_full = self.after.empty.count_ones() as u8 + 1;
        let plies = if value == Value::Draw { Some(until_full) } else { self.plies };
        Some(Proof { value, plies })
    }

    /// Gives each open question so many nodes.
    fn narrow(&mut self, search: &mut ForcingSearch, nodes: u64) -> Result<(), Spent> {
        let bounds = &mut self.bounds;
        if bounds.at_least < Value::Win && bounds.at_most == Value::Win {
            match search.ask(self.after, Target::AvoidLoss, nodes)? {
                Some(true) => bounds.at_most = Value::Draw,
                Some(false) => bounds.at_least = Value::Win,
                None => {}
            }
        }
        if bounds.at_least == Value::Loss && bounds.at_most > Value::Loss {
            match search.ask(self.after, Target::Win, nodes)? {
                Some(true) => bounds.at_most = Value::Loss,
                Some(false) => bounds.at_least = Value::Draw,
                None => {}
            }
        }
        Ok(())
    }
}

/// The most promising first.
fn candidates(grid: &Grid, layout: &BitLayout) -> Vec<Candidate> {
    let number = |cells: Cells| layout.cells.iter().position(|&cell| cells.contains(cell));
    let sets = equivalent_moves(grid).into_iter();
    let mut moves = Vec::from_iter(sets.filter_map(|cells| Some((cells, number(cells)?))));
    let weights = weights(layout, layout.root, Target::Win);
    moves.sort_by_key(|&(_, cell)| Reverse(weights[cell]));
    moves.into_iter().map(|(cells, cell)| Candidate::new(cells, cell, layout)).collect()
}

/// Works in rounds of growing length, so that a hard move doesn't starve the others and quick wins
/// come first. The table carries each round's work into the next.
fn narrow(
    candidates: &mut [Candidate],
    layout: &BitLayout,
    goal: Goal,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let suffices = |it: &Candidate| goal == Goal::OneMove && it.bounds.at_least == Value::Win;
    let mut search = ForcingSearch::new(layout, budget);
    let mut nodes = FIRST_ALLOWANCE;
    while candidates.iter().any(|it| it.proof().is_none()) && !candidates.iter().any(suffices) {
        // A mark never hurts its owner, so if passing wouldn't lose, no move does.
        if search.ask(layout.root.passed(), Target::Win, nodes)? == Some(false) {
            for candidate in candidates.iter_mut() {
                candidate.bounds.at_least = candidate.bounds.at_least.max(Value::Draw);
            }
        }
        for candidate in candidates.iter_mut() {
            candidate.narrow(&mut search, nodes)?;
            if suffices(candidate) {
                break;
            }
        }
        nodes *= GROWTH;
    }
    Ok(())
}
