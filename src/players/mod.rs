//! Who plays, and how each kind of player is asked for a move.

mod agent;
mod player;
mod program;
mod reviewing;
mod thinking;

pub use agent::{Agent, Answer, Ending, Turn, play_out};
pub use player::{Mismatch, ParsePlayerError, Player};
pub use program::{Bot, Limits, Program, Protocol, codingame, st3p};
pub use reviewing::{probe_all, review};
pub use thinking::{Cancelled, NEVER, within};
