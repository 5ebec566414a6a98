//! The two kinds of position, as the search sees them.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::engine::mcts::{FastUltimate, State, UltimateMove};
use crate::engine::threats::Field;
use crate::game::{Cell, Value};

/// Within so many plies, no win is overlooked.
pub const THOROUGH: u8 = 5;

/// A position, with what spares the search moves that can't matter. `plies` are those left to win in.
pub trait Node: Sized {
    type Move: Copy + Into<Cell>;

    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// If any move wins in time, within `THOROUGH` plies or else by threats, one of these does.
    fn attacks(&self, plies: u8) -> impl Iterator<Item = Self::Move>;

    /// All other moves lose in time. With no threat to meet, there is no list.
    fn defences(&self, plies: u8) -> Option<impl Iterator<Item = Self::Move>>;

    /// The next position or, if the move ends the game, its value.
    fn after(&self, step: Self::Move) -> ControlFlow<Value, Self>;

    /// A hash, where a position is often reached in several ways.
    fn key(&self) -> Option<u64>;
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
            self.threats(mover)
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

    fn key(&self) -> Option<u64> {
        Some(Field::key(self))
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

    fn defences(&self, plies: u8) -> Option<impl Iterator<Item = UltimateMove>> {
        (plies <= THOROUGH || self.is_threatened()).then(|| State::moves(self))
    }

    fn after(&self, step: UltimateMove) -> ControlFlow<Value, Self> {
        let mut next = *self;
        match next.place(step) {
            Some(value) => Break(value),
            None => Continue(next),
        }
    }

    fn key(&self) -> Option<u64> {
        None
    }
}
