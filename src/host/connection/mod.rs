//! The connection to a friend's computer, and the threads that keep it up.

mod caller;
mod door;
mod guest;
mod network;
mod seal;
mod wire;

use std::net::{SocketAddrV4, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::link::{Call, Code, Invitation, Message, News, Trouble};
use door::Door;
use wire::Outgoing;

/// The longest wait for a goodbye to get through.
const FAREWELL: Duration = Duration::from_secs(1);

/// Dropping it says goodbye and stops listening.
pub struct Link {
    shared: Shared,
    /// Nothing is sent on it. It closes once the threads that must end have ended.
    ended: Receiver<()>,
}

/// What a link's threads have in common.
#[derive(Clone)]
struct Shared {
    tell: Arc<dyn Fn(News) + Send + Sync>,
    speaker: Sender<Outgoing>,
    is_closed: Arc<AtomicBool>,
    /// What the friend was last to be told.
    latest: Arc<Mutex<Option<Message>>>,
}

impl Link {
    /// It returns at once. `tell` is given the news, on any thread.
    pub fn open(call: &Call, tell: impl Fn(News) + Send + Sync + 'static) -> Self {
        let (speaker, outbox) = mpsc::channel();
        let shared = Shared {
            tell: Arc::new(tell),
            speaker,
            is_closed: Arc::default(),
            latest: Arc::default(),
        };
        let (running, ended) = mpsc::channel();
        spawn_holding(running.clone(), move || wire::speak(&outbox));
        let own = shared.clone();
        match call.clone() {
            Call::Invite(invitation) => spawn_holding(running, move || host(&invitation, &own)),
            Call::Join(visit) => _ = thread::spawn(move || guest::visit(&visit, &own)),
        }
        Self { shared, ended }
    }

    /// From now on this is what the friend is told: at once, every second, and after any break.
    pub fn say(&self, message: &Message) {
        if self.shared.latest().replace(message.clone()).as_ref() != Some(message) {
            self.shared.send(Outgoing::Say(Box::new(message.clone())));
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.shared.is_closed.store(true, Ordering::Relaxed);
        self.shared.send(Outgoing::SayGoodbye);
        let _ = self.ended.recv_timeout(FAREWELL);
    }
}

impl Shared {
    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    fn latest(&self) -> MutexGuard<'_, Option<Message>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell(&self, news: News) {
        if !self.is_closed() {
            (self.tell)(news);
        }
    }

    fn send(&self, outgoing: Outgoing) {
        let _ = self.speaker.send(outgoing);
    }
}

fn spawn_holding(running: Sender<()>, work: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        work();
        drop(running);
    });
}

fn host(invitation: &Invitation, shared: &Shared) {
    let earlier = invitation.earlier.as_ref().map(|game| game.code);
    let open = |(listener, address): (TcpListener, SocketAddrV4)| {
        let random = || getrandom::u32().or(Err(Trouble::NoSecret));
        let secret = earlier.map_or_else(random, |code| Ok(code.secret()))?;
        Ok(Door::new(listener, Code::new(address, secret), random()?))
    };
    match network::listen(invitation.address.as_ref(), earlier.map(Code::address)).and_then(open) {
        Ok(door) => door.keep(shared),
        Err(trouble) => shared.tell(News::Failed(trouble)),
    }
}
