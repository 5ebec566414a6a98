//! All that differs between operating systems.

#[cfg(unix)]
mod activity;
mod date;
mod exit;
#[cfg(unix)]
mod files;
#[cfg(not(target_os = "linux"))]
mod no_sandbox;
#[cfg(not(unix))]
mod other;
mod parallel;
#[cfg(unix)]
mod processes;
#[cfg(target_os = "linux")]
mod sandbox;
mod scratch;
#[cfg(unix)]
mod terminal;

use std::collections::HashMap;
use std::time::Duration;

#[cfg(not(target_os = "linux"))]
pub use no_sandbox::*;
#[cfg(not(unix))]
pub use other::*;
#[cfg(target_os = "linux")]
pub use sandbox::*;
#[cfg(unix)]
pub use {
    activity::{activity, this_thread},
    files::*,
    processes::*,
    terminal::*,
};

pub use date::today;
pub use exit::{Exit, complain};
pub use parallel::{cores, in_parallel};
pub use scratch::scratch_folder;

/// What the system has to tell the program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Signal {
    Stop(Exit),
    Resized,
    /// The program runs again after it was stopped, and the shell may have used the terminal.
    Continued,
}

/// What a program and its children have been doing. Only Linux tells.
#[derive(Clone, Debug, Default)]
pub struct Activity {
    /// By their ids.
    pub threads: HashMap<u32, Thread>,
    /// That of threads and children that have ended too.
    pub processor_time: Duration,
    pub resident_bytes: u64,
    /// The ids of the children that have left its process group.
    pub detached: Vec<i32>,
}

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

/// Leaves nothing of other programs behind. It comes before every way of ending.
pub fn clean_up() {
    kill_all_groups();
    scratch::remove_all();
}
