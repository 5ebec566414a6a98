//! Numbered tasks, on several threads.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::is_stopped;

pub fn cores() -> NonZeroUsize {
    // Linux is asked by reading files, so the answer is kept.
    static CORES: LazyLock<NonZeroUsize> =
        LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    *CORES
}

/// Does the tasks on at most `jobs` threads, until one fails or a signal comes.
pub fn in_parallel<E: Send>(
    tasks: Range<u64>,
    jobs: usize,
    work: impl Fn(u64) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let next = AtomicU64::new(tasks.start);
    let worker = || loop {
        let task = next.fetch_add(1, Ordering::Relaxed);
        if task >= tasks.end || is_stopped() {
            return Ok(());
        }
        if let Err(error) = work(task) {
            next.store(tasks.end, Ordering::Relaxed);
            return Err(error);
        }
    };
    thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in tasks.clone().take(jobs).skip(1) {
            // If the system has no more threads to give, fewer do the work.
            let Ok(other) = thread::Builder::new().spawn_scoped(scope, worker) else { break };
            others.push(other);
        }
        let mut result = worker();
        for other in others {
            if let Ok(theirs) = other.join() {
                result = result.and(theirs);
            }
        }
        result
    })
}
