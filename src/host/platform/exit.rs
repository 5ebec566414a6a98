//! The ways that the program ends.

use std::fmt::Display;
use std::io::{self, Write};

use crate::words::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success,
    Failure,
    Usage,
    Signal(u8),
}

impl Exit {
    pub const HANG_UP: Self = Self::Signal(1);
    pub const CTRL_C: Self = Self::Signal(2);

    pub fn status(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Failure => 1,
            Self::Usage => 2,
            Self::Signal(number) => 128 + number,
        }
    }
}

/// Writes a line to stderr. `eprintln!` would panic if that is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "tictactoe: {}", printable(&message.to_string()));
}
