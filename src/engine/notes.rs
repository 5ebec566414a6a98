//! What a player's searches keep from one move to the next.

use super::mcts::Trees;
use super::threats::Seen;
use crate::game::Variant;

/// They belong to one player.
#[derive(Default)]
pub struct Notes {
    variant: Option<Variant>,
    pub(super) trees: Trees,
    pub(super) table: Option<Seen>,
}

impl Notes {
    /// Throws away any that are of another variant.
    pub(super) fn turn_to(&mut self, variant: Variant) {
        if self.variant != Some(variant) {
            *self = Self { variant: Some(variant), ..Self::default() };
        }
    }
}
