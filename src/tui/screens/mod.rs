//! A folder for each screen, with its state, its actions, its keys and its view.

mod boxes;
mod games;
mod help;
mod invite;
mod join;
mod lab;
mod leaving;
mod menu;
mod person;
mod picker;
mod play;
mod puzzles;
mod recap;
mod review;
mod show;
mod tree;

pub use boxes::Boxes;
pub use games::Games;
pub use help::Help;
pub use invite::Invite;
pub use join::Join;
pub use lab::Lab;
pub use leaving::Leaving;
pub use menu::{Company, Menu};
pub use person::PersonPage;
pub use picker::Picker;
pub use play::{Play, game_keys};
pub use puzzles::Puzzles;
pub use recap::Recap;
pub use review::ReviewScreen;
pub use show::Show;
pub use tree::Tree;
