//! All that is printed: line mode, and the reports of other commands.

mod board;
pub mod line_mode;
pub mod report;
mod standings;

pub use standings::standings;
