//! The real binary, as its users run it.

#[path = "../support/mod.rs"]
mod support;

mod line;
#[cfg(unix)]
mod terminal;
