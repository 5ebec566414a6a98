//! Who plays, and how each kind of player is asked for a move.

mod agent;
mod player;
mod program;

pub use agent::{Agent, Cancelled, Computer, play_out, within};
pub use player::{BEST_TIME, Memory, Mismatch, ParsePlayerError, Player, Program, Protocol};
pub use program::{Bot, Limits, Turn, codingame, st3p};
