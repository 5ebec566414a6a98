//! Tic-tac-toe for the terminal. The library offers its rules, in [`game`].
//!
//! With `default-features = false` the package is only the rules, as `examples/bot.rs` uses them.
//! The feature `screens` adds all of the game that needs no operating system, and `app`, which is
//! on by default, is the whole program. `page` is the same game for a browser.

#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, reason = "the program uses it"))]

pub mod game;

#[cfg(feature = "screens")]
mod coach;
#[cfg(feature = "screens")]
mod engine;
#[cfg(feature = "screens")]
mod handouts;
#[cfg(feature = "screens")]
mod learn;
#[cfg(feature = "screens")]
mod link;
#[cfg(feature = "screens")]
mod players;
#[cfg(feature = "screens")]
mod record;
#[cfg(feature = "screens")]
mod sentences;
#[cfg(feature = "screens")]
mod sitting;
#[cfg(feature = "screens")]
mod training;
#[cfg(feature = "screens")]
mod tui;
#[cfg(feature = "screens")]
mod words;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod host;
// A page has only these parts of the host.
#[cfg(all(feature = "page", not(feature = "app")))]
mod host {
    pub mod browser;
    mod contents;
    mod thinking;
}
#[cfg(feature = "app")]
mod mark;
#[cfg(feature = "app")]
mod plain;
#[cfg(feature = "app")]
mod tournament;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::{internals, run};
#[cfg(any(feature = "app", feature = "page"))]
#[doc(hidden)]
pub use host::browser;
