//! A sentence for each step of a search.

use super::{paragraph, place, say};
use crate::coach::tree::{Happening, Search};
use crate::game::Value;

/// As it is written under a board.
pub fn value_for_x(value: Value) -> String {
    match value {
        Value::Win => say!("tree-x-wins"),
        Value::Draw => say!("tree-draw"),
        Value::Loss => say!("tree-o-wins"),
    }
}

/// The same, within a sentence.
fn result(value: Value) -> String {
    match value {
        Value::Win => say!("tree-a-win-for-x"),
        Value::Draw => say!("tree-a-draw"),
        Value::Loss => say!("tree-a-win-for-o"),
    }
}

pub fn search_step(search: &Search, step: usize) -> String {
    let (mark, happening) = search.happening(step);
    let other = mark.opponent();
    let tries = |cell| say!("tries", mark = other, cell = place(cell));
    match happening {
        Happening::Starts => say!("tree-starts", mark),
        Happening::IsOverAlready(value) => say!("tree-over-already", result = result(value)),
        Happening::Finishes(best, value) => {
            say!("tree-finishes", mark, cell = place(best), result = result(value))
        }
        Happening::GoesDown(cell) => paragraph([tries(cell), say!("tree-goes-down", mark)]),
        Happening::MeetsAnEnding(cell, value) => {
            paragraph([tries(cell), say!("tree-ending", result = result(value))])
        }
        Happening::Cuts { best, value, moves } => paragraph([
            say!("tree-makes-it", mark, cell = place(best), result = result(value)),
            say!("tree-cuts", other, moves),
        ]),
        Happening::HasOneMove(value) => say!("tree-one-move", mark, result = result(value)),
        Happening::Picks(best, value) => {
            say!("tree-picks", mark, cell = place(best), result = result(value))
        }
    }
}
