//! A thread that works on the one task that is wanted now.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::host::Cancelled;

pub struct Worker<T> {
    wanted: Option<T>,
    generation: Arc<AtomicU64>,
    tasks: Sender<(u64, T)>,
}

impl<T: Clone + PartialEq + Send + 'static> Worker<T> {
    /// `work` gives the message that answers a task. It is sent unless the task was cancelled.
    pub fn spawn<M: Send + 'static>(
        replies: Sender<M>,
        mut work: impl FnMut(T, Cancelled) -> Option<M> + Send + 'static,
    ) -> Self {
        let (tasks, inbox) = mpsc::channel();
        let generation = Arc::new(AtomicU64::new(0));
        let latest = Arc::clone(&generation);
        thread::spawn(move || {
            for (generation, task) in inbox {
                let cancelled = || latest.load(Ordering::Relaxed) != generation;
                if !cancelled()
                    && let Some(reply) = work(task, &cancelled)
                    && !cancelled()
                {
                    let _ = replies.send(reply);
                }
            }
        });
        Self { wanted: None, generation, tasks }
    }

    /// Cancels the task in hand and starts this one, unless they are the same.
    pub fn want(&mut self, task: Option<T>) {
        if task != self.wanted {
            let generation = self.generation.fetch_add(1, Ordering::Relaxed) + 1;
            if let Some(task) = task.clone() {
                let _ = self.tasks.send((generation, task));
            }
            self.wanted = task;
        }
    }
}
