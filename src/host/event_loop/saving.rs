//! The thread that writes files, in order, so that a slow disk never delays a redraw.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::input::Input;
use super::work;
use crate::host::Saver;
use crate::tui::{Message, Reply, Save};

pub struct Saving {
    queue: Sender<Save>,
    thread: JoinHandle<Vec<String>>,
}

impl Saving {
    pub fn spawn(saver: Saver, replies: Sender<Input>) -> Self {
        let (queue, inbox) = mpsc::channel::<Save>();
        let thread = thread::spawn(move || {
            let mut warnings = Vec::new();
            let mut answer = |answers: Vec<Reply>| {
                let fresh = saver.store.take_warnings();
                warnings.extend_from_slice(&fresh);
                for reply in answers.into_iter().chain(fresh.into_iter().map(Reply::Warning)) {
                    let _ = replies.send(Message::Reply(reply).into());
                }
            };
            // Here, and not at the start, so that the first frame never waits for it.
            saver.catch_up();
            answer(vec![Reply::Progress(saver.progress.load())]);
            for save in inbox {
                answer(work::save(save, &saver));
            }
            saver.finish();
            answer(Vec::new());
            warnings
        });
        Self { queue, thread }
    }

    pub fn send(&self, save: Save) {
        let _ = self.queue.send(save);
    }

    /// Waits until all is written, and gives every warning that there has been.
    pub fn finish(self) -> Vec<String> {
        drop(self.queue);
        self.thread.join().unwrap_or_default()
    }
}
