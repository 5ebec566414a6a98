//! Who plays, and what a player answers when it is asked for a move.

mod answer;
mod computer;
mod error;
mod memory;
mod player;
mod program;

pub use answer::{Answer, Ending, play_out};
pub use computer::Computer;
pub use error::{Mismatch, ParsePlayerError};
pub use memory::{BadMemory, Memory, MemoryFile, Teaching};
pub use player::{Form, Player};
pub use program::{Folder, Program, Protocol};
