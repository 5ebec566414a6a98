//! The moves that a search expects, read from its table.

use super::field::Field;
use super::fours::win_by_fours;
use super::seen::Seen;
use crate::engine::Budget;
use crate::game::Cell;

/// The most nodes for finding a win by fours again.
const EFFORT: u64 = 10_000;

/// This move and those after it. A proved line stops where the table has lost the proof.
pub fn line_from(first: Cell, field: &Field, seen: &Seen, is_proved: bool) -> Vec<Cell> {
    let mut field = field.clone();
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(cell) = next {
        line.push(cell);
        if field.wins(field.turn()).contains(cell) {
            break;
        }
        field.play(cell);
        next = expected_move(&field, seen, is_proved);
    }
    line
}

fn expected_move(field: &Field, seen: &Seen, is_proved: bool) -> Option<Cell> {
    let (mover, other) = (field.turn(), field.turn().opponent());
    let mut urgent =
        [field.wins(mover), field.wins(other), field.forks(mover)].into_iter().flatten();
    if let Some(cell) = urgent.next() {
        return Some(cell);
    }
    match seen.get(field) {
        Some(known) if is_proved && known.proved().is_none() => None,
        // With no way to stop every fork, it stops one.
        Some(known) => known.best.or(field.forks(other).iter().next()),
        None => {
            let budget = &mut Budget::unlimited().with_effort(EFFORT);
            Some(win_by_fours(field, budget).ok()??.first)
        }
    }
}
