//! What a class gets on paper.

mod kit;
mod worksheet;

pub use kit::kit;
pub use worksheet::{worksheet, worksheet_page};
