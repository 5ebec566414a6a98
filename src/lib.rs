//! Tic-tac-toe for the terminal. The library offers its rules, in [`game`].

pub mod game;
#[doc(hidden)]
pub mod internals;

mod agent;
mod bots;
mod cli;
mod coach;
mod engine;
mod exit;
mod forfeit;
mod learn;
mod line;
mod look;
mod notation;
mod platform;
mod player;
mod record;
mod series;
mod store;
mod tally;
#[cfg(test)]
mod testing;
mod text;
mod tournament;
mod training;
mod tui;

#[doc(hidden)]
pub use cli::run;
