//! The full-screen game.
//!
//! The host feeds messages to `App::update`, which changes the state and returns effects, and then
//! has the app draw that state.

mod app;
mod canvas;
mod control;
mod hand;
mod keys;
mod layer;
mod outline;
mod repeats;
mod request;
mod screen;
mod screens;
mod spelling;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::{App, Message};
pub use keys::{Direction, Key};
pub use layer::Layer;
pub use outline::{Fit, Outline, Part, Spot};
pub use request::{Effect, PageEffect};
pub use screens::{Games, Join, Lab, Play, Puzzles, ReviewScreen, Tree, game_keys};
pub use task::{History, LISTED_GAMES, Reply, Save, Study, Task};
