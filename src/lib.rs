//! Tic-tac-toe for the terminal. The library offers its rules, in [`game`].

pub mod game;

mod cli;
mod exit;
mod line;
mod look;
mod notation;
mod platform;
mod player;
mod series;
#[cfg(test)]
mod testing;
mod text;
mod tui;

#[doc(hidden)]
pub use cli::run;

/// For this package's own benchmarks and tests. It is no part of the API, and may change at any time.
#[doc(hidden)]
pub mod internals {
    pub use crate::tui::Screen;
}
