//! Linux and macOS.

mod activity;
mod files;
mod holdings;
mod processes;
mod terminal;
mod watchdog;

pub use activity::{activity, this_thread};
pub use files::*;
pub use holdings::*;
pub use processes::*;
pub use terminal::*;
pub use watchdog::watch_if_asked;
