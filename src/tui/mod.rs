//! The full-screen game.
//!
//! `runtime` feeds messages to `App::update`, which changes the state and returns effects, and
//! then has `view` draw that state. Only `runtime` and `terminal` touch the outside world.

mod app;
mod board_layout;
mod cursor;
mod keymap;
mod lab;
mod layout;
mod menu;
mod page;
mod play;
mod runtime;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use app::App;
pub use keymap::keys;
pub use lab::{Lab, Opponent};
pub use play::Play;
pub use runtime::run;
pub use terminal::{Screen, terminal_width};
