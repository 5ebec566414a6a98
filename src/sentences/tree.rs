//! A sentence for each step of a search.

use super::{paragraph, say};
use crate::coach::tree::{Guess, Happening, Question, Search};
use crate::game::{Position, Value};
use crate::words::Numbering;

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

/// A move is named by its cell's number, since "left" or "right" would be taken for a branch.
pub fn search_step(search: &Search, step: usize, numbering: Numbering) -> String {
    let (mark, happening) = search.happening(step);
    let other = mark.opponent();
    let number = |cell| numbering.number(cell);
    let tries = |cell| say!("tree-tries", mark = other, number = number(cell));
    match happening {
        Happening::Starts => say!("tree-starts", mark),
        Happening::IsOverAlready(value) => say!("tree-over-already", result = result(value)),
        Happening::Finishes(best, value) => {
            say!("tree-finishes", mark, number = number(best), result = result(value))
        }
        Happening::GoesDown(cell) => paragraph([tries(cell), say!("tree-goes-down", mark)]),
        Happening::MeetsAnEnding(cell, value) => {
            paragraph([tries(cell), say!("tree-ending", result = result(value))])
        }
        Happening::Cuts { best, value, moves } => paragraph([
            say!("tree-makes-it", mark, number = number(best), result = result(value)),
            say!("tree-cuts", other, moves),
        ]),
        Happening::HasSeenEnough => say!("tree-seen-enough", mark),
        Happening::HasOneMove(value) => say!("tree-one-move", mark, result = result(value)),
        Happening::Picks(best, value) => {
            say!("tree-picks", mark, number = number(best), result = result(value))
        }
    }
}

pub fn question(search: &Search, question: &Question) -> String {
    let mark = search.board_at(&question.path).turn();
    match question.answer {
        Guess::Result(_) => say!("tree-guess-the-result", mark),
        Guess::Cut | Guess::NoCut => say!("tree-guess-the-cut", mark, other = mark.opponent()),
    }
}
