//! All that is printed: line mode, and the reports of other commands.

mod board;
mod check;
mod columns;
pub mod line_mode;
mod marks;
pub mod report;
mod standings;

pub use check::checks;
pub use marks::marks;
pub use standings::{Table, leaders};
