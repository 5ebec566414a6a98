//! Moves in the order of their promise.

use super::field::Field;
use super::network::{Impression, Network};
use crate::game::{Cell, Cells};

/// No board has so many cells.
const CELLS: i32 = 256;

/// Of moves that all lose, the one that a person would try. The one that is hardest to refute often
/// looks absurd.
pub fn natural_defence(network: &Network, field: &Field, moves: Cells) -> Option<Cell> {
    let attacker = field.turn().opponent();
    let parries = field.parries().unwrap_or_default();
    let touch =
        |a: Cell, b: Cell| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row())) == 1;
    let beside = moves.filter(|cell| field.cells_of(attacker).iter().any(|mark| touch(cell, mark)));
    let choices = [field.wins(attacker), parries, field.forks(attacker), beside, moves];
    let fitting = choices.map(|cells| cells & moves).into_iter().find(|cells| !cells.is_empty())?;
    let (cell, _) = ByPromise::new(network, field, &network.impression(field), fitting).next()?;
    Some(cell)
}

/// Gives each move with how far its promise falls short of the highest. A search usually wants
/// only the first few, so they are picked one by one, and not sorted.
pub struct ByPromise {
    /// A promise and a cell in one number, so that vector instructions can find the highest.
    keys: [i32; CELLS as usize],
    count: usize,
    first: Option<i32>,
    last: i32,
}

impl ByPromise {
    #[inline(always)]
    pub fn new(network: &Network, field: &Field, impression: &Impression, moves: Cells) -> Self {
        let mut order = Self { keys: [0; CELLS as usize], count: 0, first: None, last: i32::MAX };
        network.promises(field, impression, moves, |cell, promise| {
            order.keys[order.count] = promise * CELLS + cell.index() as i32;
            order.count += 1;
        });
        order
    }
}

impl Iterator for ByPromise {
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<(Cell, i32)> {
        let unless_given = |&key| if key < self.last { key } else { i32::MIN };
        self.last = self.keys[..self.count].iter().map(unless_given).max()?;
        if self.last == i32::MIN {
            return None;
        }
        let shortfall = (*self.first.get_or_insert(self.last) - self.last) / CELLS;
        Some((Cell::from_index(self.last.rem_euclid(CELLS) as usize), shortfall))
    }
}
