//! Wins that can be forced within a few plies, for puzzles.
//!
//! Every defence is tried, so a win that is found is proved. Up to five plies none is overlooked.

use std::ops::ControlFlow::{self, Break, Continue};

use super::mcts::{FastUltimate, State, UltimateMove};
use super::threats::Field;
use crate::game::{Board, Cell, Cells, Position, Value};

/// A position, with what spares the search moves that can't matter. `plies` are those left to win in.
trait Node: Sized {
    type Move: Copy + Into<Cell>;

    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// If any move wins in time, one of these does.
    fn attacks(&self, plies: u8) -> impl Iterator<Item = Self::Move>;

    /// All other moves lose in time. With no threat to meet, there is no list.
    fn defences(&self, plies: u8) -> Option<impl Iterator<Item = Self::Move>>;

    /// The next position or, if the move ends the game, its value.
    fn after(&self, step: Self::Move) -> ControlFlow<Value, Self>;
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
    fn all<N: Node>(node: &N, value: Value, plies: u8) -> Cells {
        // Most positions have no win, which a few moves are enough to show.
        if value == Value::Win && !node.attacks(plies).any(|step| wins(node, step, plies)) {
            return Cells::default();
        }
        let test = if value == Value::Win { wins } else { loses };
        node.moves().filter(|&step| test(node, step, plies)).map(Into::into).collect()
    }
    if board.outcome().is_some() {
        return Cells::default();
    }
    match board {
        Board::Grid(grid) => all(&Field::new(&grid), value, plies),
        Board::Ultimate(position) => all(&FastUltimate::new(&position), value, plies),
    }
}

fn wins<N: Node>(node: &N, step: N::Move, plies: u8) -> bool {
    match node.after(step) {
        Break(value) => value == Value::Win,
        Continue(_) if plies == 1 => false,
        Continue(next) => {
            let Some(mut defences) = next.defences(plies - 1) else { return false };
            defences.all(|reply| loses(&next, reply, plies - 1))
        }
    }
}

fn loses<N: Node>(node: &N, step: N::Move, plies: u8) -> bool {
    match node.after(step) {
        Break(value) => value == Value::Loss,
        Continue(_) if plies == 1 => false,
        Continue(next) => next.attacks(plies - 1).any(|reply| wins(&next, reply, plies - 1)),
    }
}

impl Node for Field {
    type Move = Cell;

    fn moves(&self) -> impl Iterator<Item = Cell> {
        self.empty().iter()
    }

    fn attacks(&self, plies: u8) -> impl Iterator<Item = Cell> {
        let mover = self.turn();
        let wins = self.wins(mover);
        let blocks = self.wins(mover.opponent());
        let cells = if !wins.is_empty() || plies < 3 {
            wins
        } else if !blocks.is_empty() {
            blocks
        } else if plies < 5 {
            self.forks(mover)
        } else {
            self.threes_and_fours(mover)
        };
        cells.iter()
    }

    fn defences(&self, plies: u8) -> Option<impl Iterator<Item = Cell>> {
        let mover = self.turn();
        let wins = self.wins(mover);
        let blocks = self.wins(mover.opponent());
        let cells = if !wins.is_empty() {
            wins
        } else if !blocks.is_empty() {
            blocks
        } else if plies >= 4 {
            self.parries()? | self.fours(mover)
        } else {
            return None;
        };
        Some(cells.iter())
    }

    fn after(&self, cell: Cell) -> ControlFlow<Value, Self> {
        if self.wins(self.turn()).contains(cell) {
            Break(Value::Win)
        } else if self.empty().len() == 1 {
            Break(Value::Draw)
        } else {
            Continue(Field::after(self, cell))
        }
    }
}

impl Node for FastUltimate {
    type Move = UltimateMove;

    fn moves(&self) -> impl Iterator<Item = UltimateMove> {
        State::moves(self)
    }

    fn attacks(&self, plies: u8) -> impl Iterator<Item = UltimateMove> {
        State::moves(self).take(if self.may_win_within(plies) { usize::MAX } else { 0 })
    }

    fn defences(&self, _: u8) -> Option<impl Iterator<Item = UltimateMove>> {
        Some(State::moves(self))
    }

    fn after(&self, step: UltimateMove) -> ControlFlow<Value, Self> {
        let mut next = *self;
        match next.place(step) {
            Some(value) => Break(value),
            None => Continue(next),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{forces, random_positions};

    #[test]
    fn it_agrees_with_trying_every_move() {
        let variants = ["classic", "4x4k3", "4x4k4", "5x4k4", "ultimate", "ultimate-majority"];
        let mut found = 0;
        for (variant, seed) in
            variants.into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
        {
            for board in random_positions(variant, seed).into_iter().rev().take(7) {
                for plies in 1..=6 {
                    let moves =
                        |value| board.legal_moves().filter(|it| forces(value, board, it, plies));
                    assert_eq!(quick_losses(board, plies), moves(Value::Loss), "{board} {plies}");
                    assert_eq!(quick_wins(board, plies), moves(Value::Win), "{board} {plies}");
                    found += quick_wins(board, plies).len();
                }
            }
        }
        assert!(found > 500);
    }
}
