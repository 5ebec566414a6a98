//! Who plays, and how each kind of player is asked for a move.

mod agent;
mod player;
mod program;
mod reviewing;
mod thinking;

pub use agent::{Agent, Answer, Ending, Turn, play_out};
pub use player::{Mismatch, ParsePlayerError, Player};
pub use program::{
    Bot, Folder, Limits, NotReady, Program, Protocol, Ready, Times, codingame, python_notice, st3p,
};
pub use reviewing::{finish_review, probe_all, review};
pub use thinking::{Cancelled, NEVER, within};
