//! Wins that can be forced within a few plies, for puzzles.
//!
//! Every defence is tried, so a win that is found is proved. Up to five plies none is overlooked.
//! A longer one is found only if each move before those is a threat.

mod node;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use super::budget::{Budget, Spent};
use super::mcts::FastUltimate;
use super::threats::Field;
use crate::game::{Board, Cell, Cells, Position, Value};
use node::{Node, THOROUGH};

/// The quickest wins of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub cells: Cells,
    pub plies: u8,
}

/// The moves that hold out longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub cells: Cells,
    /// They are not found to lose within so many plies, their own included.
    pub safe_for: u8,
    /// Whether they are proved to lose within two more.
    pub is_lost: bool,
}

/// The moves that force a win within so many plies, their own included. Not for misère.
pub fn quick_wins(board: Board, plies: u8) -> Cells {
    moves_with(Value::Win, board, plies)
}

/// The moves that let the other side force a win within so many plies, their own included.
pub fn quick_losses(board: Board, plies: u8) -> Cells {
    moves_with(Value::Loss, board, plies)
}

fn moves_with(value: Value, board: Board, plies: u8) -> Cells {
    if board.outcome().is_some() {
        return Cells::default();
    }
    let budget = &mut Budget::unlimited();
    let mut search = QuickSearch::new(budget);
    let found = match board {
        Board::Grid(grid) => search.moves_with(value, &Field::new(&grid), plies),
        Board::Ultimate(position) => search.moves_with(value, &FastUltimate::new(&position), plies),
    };
    found.unwrap_or_default()
}

/// Unless none is found within so many plies and the budget. The game must not be over.
pub fn quickest_attack(board: Board, plies: u8, budget: &mut Budget) -> Option<Attack> {
    let mut search = QuickSearch::new(budget);
    let found = match board {
        Board::Grid(grid) => search.quickest_attack(&Field::new(&grid), plies),
        Board::Ultimate(position) => search.quickest_attack(&FastUltimate::new(&position), plies),
    };
    found.ok()?
}

/// It looks so many plies ahead, or as far as the budget allows. The game must not be over.
pub fn longest_defence(board: Board, plies: u8, budget: &mut Budget) -> Defence {
    let mut search = QuickSearch::new(budget);
    match board {
        Board::Grid(grid) => search.longest_defence(&Field::new(&grid), plies),
        Board::Ultimate(position) => search.longest_defence(&FastUltimate::new(&position), plies),
    }
}

/// What is known of the side to move: it has no win within some plies, or has one within others.
#[derive(Clone, Copy, Default)]
struct Known {
    none_within: u8,
    wins_within: Option<u8>,
}

struct QuickSearch<'a, 'clock> {
    known: HashMap<u64, Known>,
    budget: &'a mut Budget<'clock>,
}

impl<'a, 'clock> QuickSearch<'a, 'clock> {
    fn new(budget: &'a mut Budget<'clock>) -> Self {
        Self { known: HashMap::new(), budget }
    }

    fn moves_with<N: Node>(&mut self, value: Value, node: &N, plies: u8) -> Result<Cells, Spent> {
        if value == Value::Loss {
            return those(node.moves(), |step| self.loses(node, step, plies));
        }
        // Most positions have no win, which a few moves are enough to show.
        if !self.can_win(node, plies)? {
            return Ok(Cells::default());
        }
        those(node.moves(), |step| self.wins(node, step, plies))
    }

    fn quickest_attack<N: Node>(&mut self, node: &N, most: u8) -> Result<Option<Attack>, Spent> {
        for plies in (1..=most).step_by(2) {
            let cells = those(node.attacks(plies), |step| self.wins(node, step, plies))?;
            if !cells.is_empty() {
                return Ok(Some(Attack { cells, plies }));
            }
        }
        Ok(None)
    }

    fn longest_defence<N: Node>(&mut self, node: &N, most: u8) -> Defence {
        let all = node.moves().map(Into::into).collect();
        let mut defence = Defence { cells: all, safe_for: 0, is_lost: false };
        while defence.safe_for < most {
            let plies = defence.safe_for + 2;
            let replies = match node.defences(plies) {
                Some(replies) => defence.cells & replies.map(Into::into).collect(),
                None if plies <= THOROUGH + 1 => defence.cells,
                None => return Defence { safe_for: most, ..defence },
            };
            let left = node.moves().filter(|&step| replies.contains(step.into()));
            match those(left, |step| Ok(!self.loses(node, step, plies)?)) {
                Ok(cells) if cells.is_empty() => return Defence { is_lost: true, ..defence },
                Ok(cells) => defence.cells = cells,
                Err(Spent) => break,
            }
            defence.safe_for = plies;
        }
        defence
    }

    fn can_win<N: Node>(&mut self, node: &N, plies: u8) -> Result<bool, Spent> {
        // A short search is quicker than the table.
        let key = if plies < THOROUGH { None } else { node.key() };
        let Some(key) = key else { return self.finds_a_win(node, plies) };
        let known = self.known.get(&key).copied().unwrap_or_default();
        if known.wins_within.is_some_and(|fewest| fewest <= plies) {
            return Ok(true);
        }
        if plies <= known.none_within {
            return Ok(false);
        }
        let can_win = self.finds_a_win(node, plies)?;
        let known = self.known.entry(key).or_default();
        if can_win {
            known.wins_within = Some(known.wins_within.map_or(plies, |fewest| fewest.min(plies)));
        } else {
            known.none_within = plies;
        }
        Ok(can_win)
    }

    fn finds_a_win<N: Node>(&mut self, node: &N, plies: u8) -> Result<bool, Spent> {
        // A short win may start with a move that is no threat.
        if plies > THOROUGH && self.can_win(node, THOROUGH)? {
            return Ok(true);
        }
        for step in node.attacks(plies) {
            if self.wins(node, step, plies)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn wins<N: Node>(&mut self, node: &N, step: N::Move, plies: u8) -> Result<bool, Spent> {
        self.budget.spend()?;
        let next = match node.after(step) {
            Break(value) => return Ok(value == Value::Win),
            Continue(_) if plies == 1 => return Ok(false),
            Continue(next) => next,
        };
        let Some(defences) = next.defences(plies - 1) else { return Ok(false) };
        for reply in defences {
            if !self.loses(&next, reply, plies - 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn loses<N: Node>(&mut self, node: &N, step: N::Move, plies: u8) -> Result<bool, Spent> {
        self.budget.spend()?;
        match node.after(step) {
            Break(value) => Ok(value == Value::Loss),
            Continue(_) if plies == 1 => Ok(false),
            Continue(next) => self.can_win(&next, plies - 1),
        }
    }
}

fn those<M: Copy + Into<Cell>>(
    moves: impl Iterator<Item = M>,
    mut test: impl FnMut(M) -> Result<bool, Spent>,
) -> Result<Cells, Spent> {
    let mut cells = Cells::default();
    for step in moves {
        cells.set(step.into(), test(step)?);
    }
    Ok(cells)
}
