//! What the values on a large board mean.

use super::board::BoardLayout;
use crate::coach::Digest;
use crate::engine::Analysis;

pub fn in_words(analysis: &Analysis, layout: &BoardLayout) -> String {
    let mut sentences = Vec::new();
    let digest = Digest::new(analysis);
    if let Some(rest) = digest.rest() {
        sentences.push(rest);
    } else if analysis.moves.iter().all(|(_, proof)| proof.is_none()) {
        sentences.push("Nothing is sure yet.".to_owned());
    } else if layout.cell.width < 8 {
        sentences.push("W wins, L loses, = draws.".to_owned());
    } else {
        sentences.push("The cells show what is sure.".to_owned());
    }
    if let Some(chances) = digest.chances() {
        sentences.push(format!("Probably best: {chances}."));
    }
    sentences.join(" ")
}
