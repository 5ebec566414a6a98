//! Who plays, and how each kind of player is asked for a move.

mod agent;
mod fingerprint;
mod player;
mod program;
mod reviewing;
mod thinking;

pub use agent::{Agent, Answer, Ending, Turn, play_out};
pub use fingerprint::Fingerprinter;
pub use player::{Mismatch, ParsePlayerError, Player};
pub use program::{
    Bot, Folder, Limits, NotReady, Program, Protocol, Ready, Sandboxing, Times, codingame,
    python_notice, st3p, submission,
};
pub use reviewing::{finish_review, probe_all, review};
pub use thinking::{Cancelled, NEVER, within};
