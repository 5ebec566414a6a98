//! The host's end. One thread sees to all who connect and waits for none of them, so a stranger
//! costs no thread and at most a line of memory.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::{IpAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, mem};

use super::Shared;
use super::wire::{Ending, Wire};
use crate::link::message::{Hello, PROTOCOL, Why, tidy_name};
use crate::link::{Code, Message, News};
use crate::words::LINE_LIMIT;

const ROUND: Duration = Duration::from_millis(10);
const MOST_CALLERS: usize = 64;
/// How long anyone may stand at the door. A guest gives up sooner.
const LONGEST_STAY: Duration = Duration::from_secs(10);
/// After a wrong secret, none from that address is looked at for this long, not even the right one.
const PENALTY: Duration = Duration::from_millis(250);
/// So many fresh lines show that the guest in the seat is still there.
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
    seated: Option<JoinHandle<Ending>>,
    lines_from_guests: Arc<AtomicU32>,
}

struct Caller {
    stream: TcpStream,
    address: IpAddr,
    since: Instant,
    stage: Stage,
}

enum Stage {
    /// With what has come of its first line.
    Speaking(Vec<u8>),
    Unchecked(Hello),
    /// It has the code, and waits to learn whether the seat is free. The guests so far had sent so
    /// many lines by then.
    Waiting(Hello, u32),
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
            lines_from_guests: Arc::default(),
        }
    }

    /// Until the link is closed or the guest quits.
    pub fn keep(mut self, shared: &Shared) {
        shared.tell(News::Listening(self.code));
        while !shared.is_closed() {
            if let Some(seated) = self.seated.take_if(|seated| seated.is_finished())
                && matches!(seated.join(), Ok(Ending::Gone))
            {
                return;
            }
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
                let stage = Stage::Speaking(Vec::new());
                let since = Instant::now();
                self.callers.push(Caller { stream, address: from.ip(), since, stage });
            }
            if self.callers.len() > MOST_CALLERS {
                self.send_one_away();
            }
        }
    }

    /// The earliest from the most crowded address goes, a silent one if there is any.
    fn send_one_away(&mut self) {
        let blame = |caller: &Caller| {
            let crowd = self.callers.iter().filter(|it| it.address == caller.address).count();
            let is_silent = matches!(caller.stage, Stage::Speaking(_));
            let wait = caller.since.elapsed();
            (crowd, is_silent, wait)
        };
        if let Some(place) = (0..self.callers.len()).max_by_key(|&it| blame(&self.callers[it])) {
            self.callers.remove(place);
        }
    }

    fn see_to_callers(&mut self, shared: &Shared) {
        let now = Instant::now();
        self.penalties.retain(|_, until| *until > now);
        let lines = self.lines_from_guests.load(Ordering::Relaxed);
        // One wrong secret a round, from however many addresses.
        let mut has_had_wrong_secret = false;
        for mut caller in mem::take(&mut self.callers) {
            if now - caller.since > LONGEST_STAY || caller.hear().is_err() {
                continue;
            }
            let may_be_checked =
                !has_had_wrong_secret && !self.penalties.contains_key(&caller.address);
            match &caller.stage {
                Stage::Unchecked(hello) if hello.protocol != PROTOCOL => {
                    caller.refuse(Why::Version)
                }
                Stage::Unchecked(hello) if may_be_checked => {
                    if hello.secret == Some(self.code.secret()) {
                        caller.stage = Stage::Waiting(hello.clone(), lines);
                        self.callers.push(caller);
                    } else {
                        has_had_wrong_secret = true;
                        self.penalties.insert(caller.address, now + PENALTY);
                        caller.refuse(Why::Code);
                    }
                }
                Stage::Waiting(hello, _) if self.seated.is_none() => {
                    self.seat(caller.stream, hello, shared);
                }
                Stage::Waiting(_, before) if lines.wrapping_sub(*before) >= SIGNS_OF_LIFE => {
                    caller.refuse(Why::Full);
                }
                Stage::Speaking(_) | Stage::Unchecked(_) | Stage::Waiting(..) => {
                    self.callers.push(caller);
                }
            }
        }
    }

    fn seat(&mut self, stream: TcpStream, hello: &Hello, shared: &Shared) {
        let Ok(wire) = Wire::new(stream) else { return };
        let name = tidy_name(hello.name.as_deref());
        let first = News::Arrived { name, code: self.code, table: self.table };
        let lines = Arc::clone(&self.lines_from_guests);
        let shared = shared.clone();
        self.seated = Some(thread::spawn(move || {
            wire.converse(&shared, first, || _ = lines.fetch_add(1, Ordering::Relaxed))
        }));
    }
}

impl Caller {
    /// Takes in what has come of its first line. It is an error if that can't become a hello.
    fn hear(&mut self) -> io::Result<()> {
        let Stage::Speaking(bytes) = &mut self.stage else { return Ok(()) };
        let room = LINE_LIMIT + 1 - bytes.len();
        let read = (&self.stream).take(room as u64).read_to_end(bytes);
        let Some(end) = bytes.iter().position(|&byte| byte == b'\n') else {
            return match read {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(()),
                _ => Err(io::ErrorKind::UnexpectedEof.into()),
            };
        };
        let Some(Message::Hello(hello)) = Message::parse(&bytes[..end]) else {
            return Err(io::ErrorKind::InvalidData.into());
        };
        self.stage = Stage::Unchecked(hello);
        Ok(())
    }

    fn refuse(mut self, why: Why) {
        let _ = self.stream.write_all(Message::Refused { why }.line().as_bytes());
    }
}
