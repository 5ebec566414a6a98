//! Tic-tac-toe for the terminal. The library offers its rules, in [`game`].
//!
//! The one feature, `app`, is the program itself, and is on by default. With
//! `default-features = false` the package is only the rules, as `examples/bot.rs` uses them.

#[cfg_attr(not(feature = "app"), expect(dead_code, reason = "the program uses the rest"))]
pub mod game;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod engine;
#[cfg(feature = "app")]
mod learn;
#[cfg(feature = "app")]
mod link;
#[cfg(feature = "app")]
mod mark;
#[cfg(feature = "app")]
mod plain;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod players;
#[cfg(feature = "app")]
mod record;
#[cfg(feature = "app")]
mod sitting;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod tournament;
#[cfg(feature = "app")]
mod training;
#[cfg(feature = "app")]
mod tui;
#[cfg(feature = "app")]
mod words;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::{internals, run};
