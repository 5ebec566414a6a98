//! From values to tips, reviews, puzzles and game trees.

mod demonstration;
mod digest;
mod mistake;
pub mod puzzle;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod tip;
pub mod tree;

use std::time::Duration;

pub use demonstration::Demonstration;
pub use digest::Digest;
pub use mistake::Mistake;
pub use reason::{Drawback, DrawbackKind, Grounds, Reason, ReasonKind, Survey};
pub use review::{Account, Finding, Gain, Judgement, KeyMove, Label, Lesson, Probe, Review};
pub use tip::{Outlook, Tip};

use crate::engine::Proof;

/// How long a person waits for a tip or an analysis of a large board.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

/// How many moves of its own the mover makes until the end.
pub fn own_moves(proof: Proof) -> Option<u8> {
    proof.plies.map(|plies| plies.div_ceil(2))
}
