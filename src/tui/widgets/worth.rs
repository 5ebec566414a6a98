//! What the values on a large board mean.

use super::board::BoardLayout;
use crate::coach::Digest;
use crate::engine::Analysis;
use crate::sentences::{self, say};

pub fn in_words(analysis: &Analysis, layout: &BoardLayout) -> String {
    let mut said = Vec::new();
    let digest = Digest::new(analysis);
    if let Some(rest) = sentences::unmarked_moves(&digest) {
        said.push(rest);
    } else if analysis.moves.iter().all(|(_, proof)| proof.is_none()) {
        said.push(say!("worth-nothing-is-sure"));
    } else if layout.cell.width < 8 {
        said.push(say!("worth-key"));
    } else {
        said.push(say!("worth-in-the-cells"));
    }
    if let Some(chances) = sentences::chances(&digest) {
        said.push(say!("worth-probably-best", chances));
    }
    sentences::paragraph(said)
}
