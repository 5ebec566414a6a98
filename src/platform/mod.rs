//! All that differs between operating systems.

mod date;
mod exit;
#[cfg(unix)]
mod files;
#[cfg(not(unix))]
mod other;
mod parallel;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod terminal;

use std::collections::HashMap;
use std::time::Duration;

#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use {files::*, processes::*, terminal::*};

pub use date::today;
pub use exit::{Exit, complain};
pub use parallel::{cores, in_parallel};

/// What the system has to tell the program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    Stop(Exit),
    Resized,
    /// The program runs again after it was stopped, and the shell may have used the terminal.
    Continued,
}

/// What each thread of a program and its children has been doing, by its id. Only Linux tells.
pub type Activity = HashMap<u32, Thread>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Thread {
    /// Whether it is running now, or would be if a core were free.
    pub is_busy: bool,
    pub on_a_core: Duration,
    pub waiting_for_a_core: Duration,
}

/// Whether a signal has told the program to end.
pub fn is_stopped() -> bool {
    stopped().is_some()
}
