//! The full-screen game.
//!
//! `runtime` feeds messages to `App::update`, which changes the state and returns effects, and
//! then has `view` draw that state. Only `runtime` and `terminal` touch the outside world.

mod app;
mod help;
mod keymap;
mod layout;
mod play;
mod runtime;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

pub use app::App;
pub use runtime::run;
pub use terminal::Screen;
