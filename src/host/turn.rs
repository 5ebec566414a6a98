use super::Cancelled;
use crate::game::{Cell, Dice, Game};

/// What an agent is told when it is its move.
pub struct Turn<'a> {
    /// It has not ended.
    pub game: &'a Game,
    pub dice: Dice,
    /// The move that an opening asks for.
    pub opening: Option<Cell>,
    pub cancelled: Cancelled<'a>,
}

impl<'a> Turn<'a> {
    pub fn new(game: &'a Game, dice: Dice, cancelled: Cancelled<'a>) -> Self {
        Self { game, dice, opening: None, cancelled }
    }
}
