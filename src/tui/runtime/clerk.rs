//! The thread that reads and writes files, in order, so that a slow disk never delays a redraw.

use std::iter;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use crate::sitting::Progress;
use crate::store::{Kept, Store};
use crate::tui::app::Message;
use crate::tui::task::Errand;

pub struct Clerk {
    errands: Sender<Errand>,
    thread: JoinHandle<()>,
}

impl Clerk {
    pub fn spawn(mut store: Store, replies: Sender<Message>) -> Self {
        let (errands, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            for first in &inbox {
                let mut waiting = iter::once(first).chain(inbox.try_iter()).peekable();
                while let Some(errand) = waiting.next() {
                    let outdated = matches!(errand, Errand::Keep(_, Progress::Moved))
                        && matches!(waiting.peek(), Some(Errand::Keep(..)));
                    if !outdated && let Some(reply) = run(errand, &mut store) {
                        let _ = replies.send(reply);
                    }
                }
            }
        });
        Self { errands, thread }
    }

    pub fn send(&self, errand: Errand) {
        let _ = self.errands.send(errand);
    }

    /// Waits until all is written.
    pub fn finish(self) {
        drop(self.errands);
        let _ = self.thread.join();
    }
}

fn run(errand: Errand, store: &mut Store) -> Option<Message> {
    match errand {
        Errand::Keep(series, progress) => Some(store.keep(&series, progress))
            .filter(|kept| *kept != Kept::default())
            .map(Message::Kept),
        Errand::Teach { memory, before, after } => {
            let taught = store.teach(&memory, after.bead_settings(), |saved| match before {
                Some(before) => saved.absorb(&before, &after),
                None => saved.clone_from(&after),
            });
            Some(Message::Kept(Kept {
                warning: store.warn_once(&taught.err()?),
                learned: Vec::new(),
            }))
        }
        Errand::ReadStats => {
            let (stats, warning) =
                store.stats().unwrap_or_else(|error| (Default::default(), Some(error.to_string())));
            Some(Message::Stats(stats, warning))
        }
    }
}
