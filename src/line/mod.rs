//! Everything that is printed as plain lines: line mode, and the reports of other commands.

mod board;
mod command;
mod console;
pub mod report;
mod sitting;
mod standings;

pub use console::Console;
pub use sitting::play;
pub use standings::standings;
