//! What a player's searches keep from one move to the next.

use super::mcts::Trees;
use super::threats::Seen;

/// They belong to one player. What doesn't fit the next position is thrown away then.
#[derive(Default)]
pub struct Notes {
    pub(super) trees: Trees,
    pub(super) table: Option<Seen>,
}
