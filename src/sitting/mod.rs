//! The games of one sitting.

mod agents;
mod series;

pub use agents::Agents;
pub use series::{NoMoveTo, Progress, Scoring, Seat, Series, Setup};
