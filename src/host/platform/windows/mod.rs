//! Windows.

mod console;
mod files;
mod processes;

pub use console::*;
pub use files::*;
pub use processes::*;
