//! What comes of asking a player for a move.

use crate::game::{Cell, Game, Outcome, Position};
use crate::record::{Forfeit, Termination};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Forfeit(Forfeit),
    /// Nobody waits for it any longer. That is no fault of the player's.
    Cancelled,
}

impl Answer {
    /// One of our own players resigns when it has no move.
    pub fn or_resign(cell: Option<Cell>) -> Self {
        match cell {
            Some(cell) => Self::Move(cell),
            None => Self::Forfeit(Forfeit::resignation()),
        }
    }
}

/// How `play_out` stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    OnBoard(Outcome),
    /// By the side to move.
    Forfeit(Forfeit),
    Cancelled,
}

/// Plays a game to its end.
pub fn play_out(game: &mut Game, mut ask: impl FnMut(&Game) -> Answer) -> Ending {
    loop {
        if let Some(outcome) = game.position().outcome() {
            return Ending::OnBoard(outcome);
        }
        let cell = match ask(game) {
            Answer::Move(cell) => cell,
            Answer::Forfeit(forfeit) => return Ending::Forfeit(forfeit),
            Answer::Cancelled => return Ending::Cancelled,
        };
        if let Err(why) = game.play(cell) {
            let reason = format!("it played {cell}, but {why}");
            return Ending::Forfeit(Forfeit::new(Termination::IllegalMove, reason));
        }
    }
}
