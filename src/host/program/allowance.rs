//! How much of the computer a running program may hold, so that it leaves enough for the others.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Instant;

use walkdir::WalkDir;

use crate::host::platform::{self, Activity};
use crate::words::Size;

const MOST_PROCESSES: usize = 100;
const MOST_THREADS: usize = 1000;
/// Twice what a submission may start with.
const MOST_FILES: usize = 10_000;
const MOST_ON_DISK: Size = Size::of_megabytes(200);
/// After measuring, the referee rests this many times as long.
const REST: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Excess {
    #[error("held more than its {0} of memory")]
    Memory(Size),
    #[error("had more than {MOST_PROCESSES} processes or {MOST_THREADS} threads")]
    Processes,
    #[error("filled its folder with more than {MOST_ON_DISK} or {MOST_FILES} files")]
    Files,
}

pub struct Allowance {
    memory: Option<Size>,
    /// Its private copy. Only a program that has one is held to the other limits.
    copy: Option<PathBuf>,
    next_measure: Instant,
}

impl Allowance {
    pub fn new(memory: Option<Size>, copy: Option<&Path>) -> Self {
        Self { memory, copy: copy.map(Path::to_owned), next_measure: Instant::now() }
    }

    pub fn has_limits(&self) -> bool {
        self.memory.is_some()
    }

    pub fn forget_measures(&mut self) {
        self.next_measure = Instant::now();
    }

    pub fn excess(&mut self, activity: &Activity) -> Option<Excess> {
        let is_crowd =
            activity.processes.len() > MOST_PROCESSES || activity.threads.len() > MOST_THREADS;
        if self.copy.is_some() && is_crowd {
            return Some(Excess::Processes);
        }
        let start = Instant::now();
        if start < self.next_measure {
            return None;
        }
        let excess = self.measure(activity);
        self.next_measure = Instant::now() + REST * start.elapsed();
        excess
    }

    fn measure(&self, activity: &Activity) -> Option<Excess> {
        let limit = self.memory?;
        let nameless = platform::nameless_files(&activity.processes);
        let is_over = |bytes: u64| bytes + nameless.bytes_in_memory > limit.bytes;
        // The plain sum is quick, but counts what forked processes share once for each.
        if is_over(activity.resident_bytes)
            && platform::proportional_memory(&activity.processes).is_none_or(is_over)
        {
            return Some(Excess::Memory(limit));
        }
        if self.copy.as_ref().is_some_and(|copy| is_too_full(copy, nameless.bytes_on_disk)) {
            return Some(Excess::Files);
        }
        None
    }
}

fn is_too_full(folder: &Path, mut bytes: u64) -> bool {
    for (number, found) in WalkDir::new(folder).into_iter().enumerate() {
        match found.and_then(|found| found.metadata()) {
            Ok(file) => bytes += file.len(),
            // A folder that can't be listed may hold anything.
            Err(error)
                if error.io_error().is_some_and(|it| it.kind() == ErrorKind::PermissionDenied) =>
            {
                return true;
            }
            Err(_) => {}
        }
        if number > MOST_FILES || bytes > MOST_ON_DISK.bytes {
            return true;
        }
    }
    false
}
