//! Proofs for middle-sized boards. A move's value follows from two questions with yes-or-no
//! answers: can this side force a line after it, and can the other?

mod bits;
mod defence;
mod layout;
mod outlook;
mod search;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::budget::Spent;
use super::{Analysis, Budget, Goal, Proof, Value};
use crate::game::{Cells, Grid, Position, Rules};
use bits::has_several;
use layout::{Layout, Node};
use outlook::Outlook;
use search::{Aim, Search, weights};
use symmetry::equivalent_moves;

/// The nodes that each question gets in the first round.
const FIRST_ALLOWANCE: u64 = 4;
const GROWTH: u64 = 4;
/// As many as 7x7k5 has. Shorter lines give quick wins, but with more long ones a side, seconds
/// prove nothing.
const MOST_LONG_LINES: u32 = 60;

/// Whether a proof is likely enough to be worth trying for.
pub fn serves(grid: &Grid) -> bool {
    let is_within_reach = |Layout { root, .. }| {
        grid.variant().line_length() < 5
            || root.own.count_ones().max(root.other.count_ones()) <= MOST_LONG_LINES
    };
    grid.variant().rules() == Rules::Lines && Layout::new(grid).is_some_and(is_within_reach)
}

pub fn analyze(grid: &Grid, goal: Goal, budget: &mut Budget) -> Analysis {
    let Some(layout) = Layout::new(grid) else { return Analysis::unknown(grid.legal_moves()) };
    let mut candidates = candidates(grid, &layout);
    // What was proved before the budget ran out still stands.
    let (Ok(()) | Err(Spent)) = narrow(&mut candidates, &layout, goal, budget);
    let proof = |cell| candidates.iter().find(|it| it.cells.contains(cell))?.proof();
    Analysis::new(grid.legal_moves().iter().map(|cell| (cell, proof(cell))).collect(), None)
}

/// A move with its mirror images, and the bounds on its value.
struct Candidate {
    cells: Cells,
    after: Node,
    at_least: Value,
    at_most: Value,
    /// The game's length, if the move ends it by force within three plies.
    plies: Option<u8>,
}

impl Candidate {
    fn new(cells: Cells, cell: usize, layout: &Layout) -> Self {
        let after = layout.play(layout.root, cell);
        let wins = |lines| Outlook::new(layout, lines, after.empty).wins;
        let (at_least, at_most, plies) =
            if layout.gaps(after.other, after.empty).any(|gap| gap == 0) {
                (Value::Win, Value::Win, Some(1))
            } else if wins(after.own) != 0 {
                (Value::Loss, Value::Loss, Some(2))
            } else if has_several(wins(after.other)) {
                (Value::Win, Value::Win, Some(3))
            } else {
                (Value::Loss, Value::Win, None)
            };
        Self { cells, after, at_least, at_most, plies }
    }

    fn proof(&self) -> Option<Proof> {
        let until_full = self.after.empty.count_ones() as u8 + 1;
        let plies = if self.at_least == Value::Draw { Some(until_full) } else { self.plies };
        (self.at_least == self.at_most).then_some(Proof { value: self.at_least, plies })
    }

    /// Gives each open question so many nodes.
    fn narrow(&mut self, search: &mut Search, nodes: u64) -> Result<(), Spent> {
        if self.at_least < Value::Win && self.at_most == Value::Win {
            match search.ask(self.after, Aim::AvoidLoss, nodes)? {
                Some(true) => self.at_most = Value::Draw,
                Some(false) => self.at_least = Value::Win,
                None => {}
            }
        }
        if self.at_least == Value::Loss && self.at_most > Value::Loss {
            match search.ask(self.after, Aim::Win, nodes)? {
                Some(true) => self.at_most = Value::Loss,
                Some(false) => self.at_least = Value::Draw,
                None => {}
            }
        }
        Ok(())
    }
}

/// The most promising first.
fn candidates(grid: &Grid, layout: &Layout) -> Vec<Candidate> {
    let number = |cells: Cells| layout.cells.iter().position(|&cell| cells.contains(cell));
    let sets = equivalent_moves(grid).into_iter();
    let mut moves = Vec::from_iter(sets.filter_map(|cells| Some((cells, number(cells)?))));
    let weights = weights(layout, layout.root, Aim::Win);
    moves.sort_by_key(|&(_, cell)| Reverse(weights[cell]));
    moves.into_iter().map(|(cells, cell)| Candidate::new(cells, cell, layout)).collect()
}

/// Works in rounds of growing length, so that a hard move doesn't starve the others and quick wins
/// come first. The table carries each round's work into the next.
fn narrow(
    candidates: &mut [Candidate],
    layout: &Layout,
    goal: Goal,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let suffices = |it: &Candidate| goal == Goal::OneMove && it.at_least == Value::Win;
    let mut search = Search::new(layout, budget);
    let mut nodes = FIRST_ALLOWANCE;
    while candidates.iter().any(|it| it.proof().is_none()) && !candidates.iter().any(suffices) {
        // A mark never hurts its owner, so if passing wouldn't lose, no move does.
        if search.ask(layout.root.passed(), Aim::Win, nodes)? == Some(false) {
            candidates.iter_mut().for_each(|it| it.at_least = it.at_least.max(Value::Draw));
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
