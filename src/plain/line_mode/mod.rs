//! Line mode: a game, a match or some puzzles. It only ever appends lines.

mod console;
mod friend;
mod game;
mod keyword;
mod prompt;
mod puzzles;
mod session;

use std::io;

pub use console::Console;
pub use friend::LineFriend;
pub use game::LineMode;
pub use puzzles::LinePuzzles;

use crate::link::Trouble;
use crate::record::Shortage;
use crate::sentences;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the input ended before the game did")]
    InputEnded,
    #[error("the input ended before the puzzle did")]
    InputEndedInAPuzzle,
    #[error(transparent)]
    Shortage(#[from] Shortage),
    #[error("{}", sentences::no_connection(*.0))]
    NoConnection(Trouble),
    #[error("can't go on with the game")]
    Io(#[from] io::Error),
}
