use crate::game::{Dice, Game};
use crate::players::Player;

/// What is this player's move?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub player: Player,
    pub game: Game,
    pub dice: Dice,
}
