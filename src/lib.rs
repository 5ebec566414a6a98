//! Tic-tac-toe for the terminal. The library offers its rules, in [`game`].

pub mod game;

mod cli;
mod coach;
mod engine;
mod learn;
mod plain;
mod platform;
mod players;
mod record;
mod sitting;
mod store;
mod tournament;
mod training;
mod tui;
mod words;

#[doc(hidden)]
pub use cli::{internals, run};
