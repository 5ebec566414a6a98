//! The thread that writes files, in order, so that a slow disk never delays a redraw.

use std::iter;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use crate::learn::Learner;
use crate::sitting::{Choices, Saver};
use crate::store::{Memory, Store};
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
            for first in &inbox {
                let mut waiting = iter::once(first).chain(inbox.try_iter()).peekable();
                while let Some(save) = waiting.next() {
                    if let (Save::Sitting(job), Some(Save::Sitting(next))) = (&save, waiting.peek())
                        && job.is_outdated_by(next)
                    {
                        continue;
                    }
                    if let Some(done) = write(save, &saver, &store) {
                        reply(done);
                    }
                    for warning in store.take_warnings() {
                        reply(Reply::Warning(warning));
                    }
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

fn write(save: Save, saver: &Saver, store: &Store) -> Option<Reply> {
    match save {
        Save::Sitting(job) => {
            let learned = saver.run(&job);
            if job.records_a_game() {
                return Some(Reply::Recorded(learned));
            }
        }
        Save::Choice(choice) => {
            if store.writes
                && let Err(error) = Choices::save(&choice, store)
            {
                store.warn(&error);
            }
        }
        Save::AddToMemory { memory, before, after } => {
            teach(store, &memory, &after, |saved| saved.absorb(&before, &after));
        }
        Save::ReplaceMemory { memory, learner } => {
            teach(store, &memory, &learner, |saved| saved.clone_from(&learner));
        }
    }
    None
}

fn teach(store: &Store, memory: &Memory, learner: &Learner, change: impl Fn(&mut Learner)) {
    if store.writes
        && let Err(error) = store.teach(memory, learner.bead_settings(), change)
    {
        store.warn(&error);
    }
}
