//! Linux and macOS.

mod activity;
mod files;
mod processes;
mod terminal;

pub use activity::{activity, this_thread};
pub use files::*;
pub use processes::*;
pub use terminal::*;
