//! From values to tips and mistakes, in a child's words.

mod mistake;
mod rules;
#[cfg(test)]
mod tests;
mod tip;

use std::time::Duration;

pub use mistake::{Mistake, Review};
pub use rules::{aim, rules};
pub use tip::Tip;

use crate::engine::Proof;
use crate::game::Value;

/// How long a person waits for a tip or an analysis of a large board.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

/// The width that a verdict needs to be in full.
pub const FULL_VERDICT: usize = "loses in 9".len();

/// A move's value in as many words as fit: `wins in 3`, `win 3` or `W3`. It counts the mover's own moves.
pub fn verdict(proof: Proof, width: usize) -> String {
    let (long, short, letter) = match proof.value {
        Value::Win => ("wins", "win", "W"),
        Value::Draw => ("draws", "draw", "="),
        Value::Loss => ("loses", "lose", "L"),
    };
    let forms = match own_moves(proof).filter(|_| proof.value != Value::Draw) {
        Some(moves) => {
            [format!("{long} in {moves}"), format!("{short} {moves}"), format!("{letter}{moves}")]
        }
        None => [long, short, letter].map(str::to_owned),
    };
    // By the longest text of each form, so that one board doesn't mix them.
    let form =
        [FULL_VERDICT, "lose 9".len()].iter().take_while(|&&longest| longest > width).count();
    forms
        .into_iter()
        .skip(form)
        .find(|form| form.len() <= width)
        .unwrap_or_else(|| letter.to_owned())
}

fn own_moves(proof: Proof) -> Option<u8> {
    proof.plies.map(|plies| plies.div_ceil(2))
}
