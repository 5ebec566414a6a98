//! The host's end. One thread sees to all who connect and waits for none of them, so a stranger
//! costs no thread and at most a frame of memory.

use std::collections::HashMap;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, mem};

use super::Shared;
use super::caller::{Caller, Stage};
use crate::link::{Code, Message, News};

const ROUND: Duration = Duration::from_millis(10);
const MOST_CALLERS: usize = 64;
/// How long anyone may stand at the door. A guest gives up sooner.
const LONGEST_STAY: Duration = Duration::from_secs(10);
/// After a wrong secret, none from that address is looked at for this long, not even the right one.
const PENALTY: Duration = Duration::from_millis(250);
/// So many fresh messages show that the guest in the seat is still there.
const SIGNS_OF_LIFE: u32 = 2;

pub struct Door {
    listener: TcpListener,
    code: Code,
    table: u32,
    /// The earliest first.
    callers: Vec<Caller>,
    /// Until when.
    penalties: HashMap<IpAddr, Instant>,
    /// The conversation with the guest in the seat.
    seated: Option<JoinHandle<()>>,
    messages_from_guests: Arc<AtomicU32>,
}

impl Door {
    pub fn new(listener: TcpListener, code: Code, table: u32) -> Self {
        Self {
            listener,
            code,
            table,
            callers: Vec::new(),
            penalties: HashMap::new(),
            seated: None,
            messages_from_guests: Arc::default(),
        }
    }

    /// Until the link is closed.
    pub fn keep(mut self, shared: &Shared) {
        shared.tell(News::Listening(self.code));
        while !shared.is_closed() {
            self.seated.take_if(|seated| seated.is_finished());
            self.let_in();
            self.see_to_callers(shared);
            thread::sleep(ROUND);
        }
    }

    fn let_in(&mut self) {
        // Few enough that each is heard before the crowd can push it out.
        for _ in 0..MOST_CALLERS / 4 {
            let Ok((stream, from)) = self.listener.accept() else { return };
            if stream.set_nonblocking(true).is_ok() {
                self.callers.push(Caller::new(stream, from.ip()));
            }
            if self.callers.len() > MOST_CALLERS {
                self.send_one_away();
            }
        }
    }

    /// The earliest from the most crowded address goes, of those that have said least.
    fn send_one_away(&mut self) {
        let blame = |caller: &Caller| {
            let crowd = self.callers.iter().filter(|it| it.address == caller.address).count();
            let wait = caller.since.elapsed();
            (crowd, caller.stage.steps_left(), wait)
        };
        if let Some(place) = (0..self.callers.len()).max_by_key(|&it| blame(&self.callers[it])) {
            self.callers.remove(place);
        }
    }

    fn see_to_callers(&mut self, shared: &Shared) {
        let now = Instant::now();
        self.penalties.retain(|_, until| *until > now);
        let heard = self.messages_from_guests.load(Ordering::Relaxed);
        // One wrong secret a round, from however many addresses.
        let mut has_had_wrong_secret = false;
        for caller in mem::take(&mut self.callers) {
            if now - caller.since > LONGEST_STAY {
                continue;
            }
            let may_be_checked =
                !has_had_wrong_secret && !self.penalties.contains_key(&caller.address);
            let address = caller.address;
            let staying = match &caller.stage {
                Stage::Unchecked(_) if may_be_checked => caller.check(heard).inspect_err(|_| {
                    has_had_wrong_secret = true;
                    self.penalties.insert(address, now + PENALTY);
                }),
                Stage::Waiting(_) if self.seated.is_none() => {
                    let _ = self.seat(caller, shared);
                    continue;
                }
                Stage::Waiting(proved)
                    if heard.wrapping_sub(proved.heard_before) >= SIGNS_OF_LIFE =>
                {
                    let _ = caller
                        .into_conversation()
                        .and_then(|(mut it, _)| it.mouth.say(&Message::Full {}));
                    continue;
                }
                _ => caller.hear(self.code, || shared.tell(News::OlderCaller)),
            };
            self.callers.extend(staying);
        }
    }

    fn seat(&mut self, caller: Caller, shared: &Shared) -> io::Result<()> {
        let (conversation, first) = caller.into_conversation()?;
        let arrival = News::Arrived { first: Box::new(first), code: self.code, table: self.table };
        let messages = Arc::clone(&self.messages_from_guests);
        let shared = shared.clone();
        self.seated = Some(thread::spawn(move || {
            conversation.hold(&shared, arrival, || _ = messages.fetch_add(1, Ordering::Relaxed));
        }));
        Ok(())
    }
}
