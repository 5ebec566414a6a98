//! The thread that writes files, in order, so that a slow disk never delays a redraw.

use std::iter;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use crate::sitting::Saver;
use crate::store::Store;
use crate::tui::app::Message;
use crate::tui::task::{Reply, Save};

pub struct Saving {
    queue: Sender<Save>,
    thread: JoinHandle<()>,
}

impl Saving {
    pub fn spawn(saver: Saver, store: Store, replies: Sender<Message>) -> Self {
        let (queue, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            let reply = |reply| _ = replies.send(Message::Reply(reply));
            let warn = || {
                for warning in store.take_warnings() {
                    reply(Reply::Warning(warning));
                }
            };
            // Here, and not at the start, so that the first frame never waits for it.
            reply(Reply::Progress(saver.progress.latest()));
            warn();
            for first in &inbox {
                let mut waiting = iter::once(first).chain(inbox.try_iter()).peekable();
                while let Some(save) = waiting.next() {
                    if let (Save::Sitting(job), Some(Save::Sitting(next))) = (&save, waiting.peek())
                        && job.is_outdated_by(next)
                    {
                        continue;
                    }
                    for done in save.run(&saver, &store) {
                        reply(done);
                    }
                    warn();
                }
            }
            saver.finish();
        });
        Self { queue, thread }
    }

    pub fn send(&self, save: Save) {
        let _ = self.queue.send(save);
    }

    /// Waits until all is written.
    pub fn finish(self) {
        drop(self.queue);
        let _ = self.thread.join();
    }
}
