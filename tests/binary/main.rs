//! The real binary, as its users run it.

#[path = "../support/mod.rs"]
mod support;

mod analyze;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod choices;
mod comeback;
mod computer;
mod files;
mod learning;
mod line;
mod nothing_lost;
mod records;
#[cfg(unix)]
mod terminal;
mod tournament;
#[cfg(unix)]
mod tournament_files;
mod variants;
