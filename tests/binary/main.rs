//! The real binary, as its users run it.

#[path = "../support/mod.rs"]
mod support;

mod analyze;
#[cfg(unix)]
mod bots;
mod computer;
mod learning;
mod line;
mod memory;
#[cfg(unix)]
mod terminal;
mod tournament;
mod variants;
