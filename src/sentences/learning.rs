//! What a learner makes of its games.

use super::say;
use crate::game::{Outcome, Tally, Value};
use crate::learn::{Change, LearnerKind};
use crate::training::Shelf;

pub fn learned(change: Change) -> String {
    match change {
        Change::Beads { boxes: 0, .. } => say!("menace-gave-up"),
        Change::Beads { value, each, boxes } => {
            let beads = each.unsigned_abs();
            match (value, each < 0) {
                (Value::Win, false) => say!("menace-won-gets", boxes, beads),
                (Value::Win, true) => say!("menace-won-gives", boxes, beads),
                (Value::Draw, false) => say!("menace-drew-gets", boxes, beads),
                (Value::Draw, true) => say!("menace-drew-gives", boxes, beads),
                (Value::Loss, false) => say!("menace-lost-gets", boxes, beads),
                (Value::Loss, true) => say!("menace-lost-gives", boxes, beads),
            }
        }
        Change::BothSides { outcome: Outcome::Draw } => say!("menace-drew-with-itself"),
        Change::BothSides { outcome: Outcome::Win(mark) } => say!("menace-beat-itself", mark),
        Change::Bounds { positions: 0 } => say!("prover-nothing-new"),
        Change::Bounds { positions } => say!("prover-knows-more", positions),
        Change::Proof => say!("prover-proof"),
    }
}

pub fn boxes_used(shelf: &Shelf) -> String {
    let boxes = shelf.turns().concat();
    let all = boxes.len();
    let used = boxes.into_iter().filter(|&shape| shelf.is_used(shape)).count();
    match shelf.learner.kind() {
        LearnerKind::Menace => say!("boxes-used-by-menace", used, all),
        LearnerKind::Prover => say!("boxes-used-by-prover", used, all),
    }
}

/// Before any training and after some, as far as the class has played.
pub fn class_scores([before, after]: [Tally; 2]) -> Vec<String> {
    let mut scores = Vec::new();
    if before.games() > 0 {
        scores.push(say!("lab-class-before", wins = before.wins, losses = before.losses));
    }
    if after.games() > 0 {
        scores.push(say!("lab-class-after", wins = after.wins, losses = after.losses));
    }
    scores
}

/// The prover loses on purpose, so its chart is of what it has proved.
pub fn chart_title(kind: LearnerKind) -> String {
    match kind {
        LearnerKind::Menace => say!("chart-losses"),
        LearnerKind::Prover => say!("chart-proofs"),
    }
}

pub fn chart_axis(games: u64, stretch: u64) -> String {
    say!("chart-axis", games, stretch)
}
