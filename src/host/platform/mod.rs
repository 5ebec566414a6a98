//! All that differs between operating systems.

mod date;
mod exit;
#[cfg(not(target_os = "linux"))]
mod no_sandbox;
mod parallel;
#[cfg(target_os = "linux")]
mod sandbox;
mod scratch;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
mod wsl;

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

#[cfg(not(target_os = "linux"))]
pub use no_sandbox::*;
#[cfg(target_os = "linux")]
pub use sandbox::*;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

pub use date::today;
pub use exit::{Exit, complain};
pub use parallel::{cores, in_parallel};
pub use scratch::scratch_folder;
pub use wsl::is_in_wsl2_nat;

static STOPPED: OnceLock<Exit> = OnceLock::new();

/// What the system has to tell the program.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has only Ctrl-C"))]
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
    /// Their ids.
    pub processes: Vec<i32>,
    /// The ids of the children that have left its process group.
    pub detached: Vec<i32>,
}

/// The files that processes hold open, and that no folder lists.
#[derive(Clone, Copy, Debug, Default)]
pub struct NamelessFiles {
    pub bytes_in_memory: u64,
    pub bytes_on_disk: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Thread {
    /// Whether it is running now, or would be if a core were free.
    pub is_busy: bool,
    pub on_a_core: Duration,
    pub waiting_for_a_core: Duration,
}

/// This program starts itself for two jobs. If this process has one, it does it, and gives its status.
pub fn serve_if_asked() -> Option<u8> {
    launch_if_asked().or_else(watch_if_asked)
}

/// Whether the computer has run out of something, its disk included.
pub fn has_no_room(error: &io::Error) -> bool {
    is_shortage(error) || error.kind() == io::ErrorKind::StorageFull
}

/// Stdout, for text that may hold colours. A classic Windows console has to be told to expect them.
pub fn stdout() -> impl Write {
    anstream::AutoStream::always(io::stdout())
}

/// Hands each signal to `handle`, on a thread of its own.
pub fn watch_signals(handle: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
    catch_signals(handle).map(|start| start())
}

/// How the program should end, once a signal to stop has been handled.
pub fn stopped() -> Option<Exit> {
    STOPPED.get().copied()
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
