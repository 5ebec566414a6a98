//! The full-screen game.
//!
//! `runtime` feeds messages to `App::update`, which changes the state and returns effects, and
//! then has the app draw that state. Only `runtime` and `terminal` touch the outside world.

mod app;
mod bindings;
mod changes;
mod hand;
mod keys;
mod layer;
mod repeats;
mod runtime;
mod screen;
mod screens;
mod spelling;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::App;
pub use layer::Layer;
pub use runtime::run;
pub use screens::{Games, Invite, Join, Lab, Play, Puzzles, ReviewScreen, Tree, game_keys};
pub use terminal::{Terminal, terminal_width};
