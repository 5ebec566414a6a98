//! The only way out of the portable modules: the terminal, the event loop and its threads, files,
//! outside programs, connections, the clock, and what differs between systems. `browser` is its twin.

mod agent;
mod agents;
pub mod browser;
mod connection;
mod contents;
pub mod event_loop;
mod fingerprint;
mod learners;
mod lookup;
pub mod platform;
pub mod program;
mod reviewing;
mod saver;
pub mod store;
mod terminal;
mod thinking;
mod turn;

pub use agent::Agent;
pub use agents::Agents;
pub use connection::Link;
pub use contents::Unreadable;
pub use fingerprint::Fingerprinter;
pub use learners::Learners;
pub use lookup::find_player;
pub use reviewing::{finish_review, probe_all, review};
pub use saver::Saver;
pub use terminal::{Terminal, has_256_colours, terminal_width};
pub use thinking::{Cancelled, NEVER, choose, study, within};
pub use turn::Turn;
