//! Everything that is printed as plain lines: line mode, and the reports of other commands.

mod board;
mod command;
mod console;
mod line_mode;
pub mod report;
mod standings;

pub use console::Console;
pub use line_mode::play;
pub use standings::standings;
