//! The moves that a search expects, read from its table.

use super::field::Field;
use super::fours::win_by_fours;
use super::network::Network;
use super::order::natural_defence;
use super::seen::Seen;
use crate::engine::Budget;
use crate::game::Cell;

/// The most nodes for finding a win by fours again.
const EFFORT: u64 = 10_000;

pub struct LineReader<'a> {
    pub network: &'a Network,
    pub seen: &'a Seen,
    /// A proved line stops where the table has lost the proof.
    pub is_proved: bool,
}

impl LineReader<'_> {
    /// This move and those after it.
    pub fn line_from(&self, first: Cell, mut field: Field) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            line.push(cell);
            if field.wins(field.turn()).contains(cell) {
                break;
            }
            field.play(cell);
            next = self.expected_move(&field);
        }
        line
    }

    fn expected_move(&self, field: &Field) -> Option<Cell> {
        let mover = field.turn();
        let urgent = [field.wins(mover), field.wins(mover.opponent()), field.forks(mover)];
        if let Some(cell) = urgent.into_iter().flatten().next() {
            return Some(cell);
        }
        let Some(known) = self.seen.get(field) else {
            return match win_by_fours(field, &mut Budget::unlimited().with_effort(EFFORT)) {
                Ok(Some(win)) => Some(win.first),
                Ok(None) | Err(_) => None,
            };
        };
        match known.proved() {
            Some(..0) => natural_defence(self.network, field, field.empty()),
            None if self.is_proved => None,
            Some(_) | None => known.best,
        }
    }
}
