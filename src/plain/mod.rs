//! All that is printed: line mode, and the reports of other commands.

mod board;
mod check;
pub mod kit;
pub mod line_mode;
pub mod report;
mod standings;
mod worksheet;

pub use check::checks;
pub use standings::{Table, leaders};
pub use worksheet::worksheet;
