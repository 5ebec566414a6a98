//! A folder for each screen, with its state, its actions, its keys and its view.

mod help;
mod lab;
mod menu;
mod play;
mod replay;
mod statistics;

pub use help::Help;
pub use lab::Lab;
pub use menu::Menu;
pub use play::{Play, game_keys};
pub use replay::Replay;
pub use statistics::Statistics;
