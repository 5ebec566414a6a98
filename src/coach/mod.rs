//! From values to tips, reviews, puzzles and game trees, in a child's words.

mod digest;
mod mistake;
pub mod puzzle;
mod reason;
mod review;
mod rules;
#[cfg(test)]
mod tests;
mod tip;
pub mod tree;

use std::time::Duration;

pub use digest::Digest;
pub use mistake::Mistake;
pub use reason::{Reason, ReasonKind};
pub use review::{Finding, KeyMove, Label, Lesson, Probe, Review};
pub use rules::{aim, game_name, rules};
pub use tip::Tip;

use crate::engine::Proof;
use crate::game::Value;

/// How long a person waits for a tip or an analysis of a large board.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

/// The width that a verdict needs to be in full.
pub const FULL_VERDICT: usize = "loses in 9".len();

/// The width that it needs to be a word.
const SHORT_VERDICT: usize = "lose 9".len();

/// A move's value in as many words as fit: `wins in 3`, `win 3` or `W3`. It counts the mover's own moves.
pub fn verdict(proof: Proof, width: usize) -> String {
    let [long, short, letter] = match proof.value {
        Value::Win => ["wins", "win", "W"],
        Value::Draw => ["draws", "draw", "="],
        Value::Loss => ["loses", "lose", "L"],
    };
    let [full, brief, tiny] = match own_moves(proof) {
        Some(moves) if proof.value != Value::Draw => {
            [format!("{long} in {moves}"), format!("{short} {moves}"), format!("{letter}{moves}")]
        }
        _ => [long, short, letter].map(str::to_owned),
    };
    // A form needs room for its longest usual text too, so that one board doesn't mix them.
    if width >= FULL_VERDICT.max(full.len()) {
        full
    } else if width >= SHORT_VERDICT.max(brief.len()) {
        brief
    } else if width >= tiny.len() {
        tiny
    } else {
        letter.to_owned()
    }
}

fn own_moves(proof: Proof) -> Option<u8> {
    proof.plies.map(|plies| plies.div_ceil(2))
}
