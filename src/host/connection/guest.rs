//! The guest's end: it knocks, and knocks again whenever the connection is lost.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use super::seal::{Greeting, Knock, PROTOCOL, unreadable};
use super::wire::{Conversation, Mouth, Wire};
use super::{Shared, network};
use crate::link::{Message, News, Trouble, Visit};

/// How long a guest tries before it says what is wrong.
const PATIENCE: Duration = Duration::from_secs(8);
/// The system waits ever longer between its own tries, so a new one is often quicker.
const CONNECTING: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(250);
/// An answer that isn't sealed may have been spoilt on the way, so it is asked for this often.
const TRIES: u32 = 3;

/// What the host has said to a knock.
enum Reception {
    Seated(Box<(Conversation, Message)>),
    Refused(Trouble),
}

pub fn visit(visit: &Visit, shared: &Shared) {
    let mut has_played = visit.earlier.is_some();
    let mut was_full = false;
    while !shared.is_closed() {
        let mut is_full = false;
        match knock_patiently(visit, shared) {
            Reception::Seated(_) if shared.is_closed() => return,
            Reception::Seated(seated) => {
                let (conversation, state) = *seated;
                has_played = true;
                conversation.hold(shared, News::Heard(Box::new(state)), || {});
            }
            // The first time, the host may have been hearing this guest's own late messages.
            Reception::Refused(Trouble::Full) if has_played && !was_full => is_full = true,
            Reception::Refused(Trouble::Full) => return shared.tell(News::Failed(Trouble::Full)),
            Reception::Refused(trouble) if !has_played => {
                return shared.tell(News::Failed(trouble));
            }
            // Only what is sealed can end a game. Its host may yet come back.
            Reception::Refused(_) => {}
        }
        was_full = is_full;
        thread::sleep(PAUSE);
    }
}

/// Tries again while there is time, unless the answer is clear.
fn knock_patiently(visit: &Visit, shared: &Shared) -> Reception {
    let deadline = Instant::now() + PATIENCE;
    let Some(address) = address_of(visit) else { return Reception::Refused(Trouble::UnknownHost) };
    let mut answers = 0;
    loop {
        let trouble = match knock(visit, address, shared, deadline) {
            Ok(Reception::Refused(trouble)) => trouble,
            Ok(seated) => return seated,
            Err(error) => explain(error.kind(), address),
        };
        let is_clear = match trouble {
            Trouble::Full | Trouble::NoGame => true,
            Trouble::NoAnswer | Trouble::NoRoute | Trouble::OtherNetwork(_) => false,
            _ => {
                answers += 1;
                answers == TRIES
            }
        };
        if is_clear || shared.is_closed() || Instant::now() + PAUSE + CONNECTING > deadline {
            return Reception::Refused(trouble);
        }
        thread::sleep(PAUSE);
    }
}

fn knock(
    visit: &Visit,
    address: SocketAddr,
    shared: &Shared,
    deadline: Instant,
) -> io::Result<Reception> {
    let mut stream = TcpStream::connect_timeout(&address, CONNECTING)?;
    let mut wire = Wire::new(&stream)?;
    let (knock, hello) = Knock::new(visit.code);
    stream.write_all(hello.line().as_bytes())?;
    let soon = || deadline.min(Instant::now() + CONNECTING);
    let mut handshake = match wire.greeting(soon())? {
        Greeting::Welcome { key } => knock.hear_welcome(&key)?,
        Greeting::Refused { protocol, .. } if protocol > Some(PROTOCOL) => {
            return Ok(Reception::Refused(Trouble::NewerVersion));
        }
        Greeting::Refused { .. } => return Ok(Reception::Refused(Trouble::OlderVersion)),
        hello @ Greeting::Hello { .. } => return Err(unreadable(hello)),
    };
    let first = shared.latest().clone().unwrap_or_else(|| visit.first_message());
    stream.write_all(&handshake.prove(Some(&first))?)?;
    if handshake.check(&wire.frame(soon())?).is_err() {
        return Ok(Reception::Refused(Trouble::WrongCode));
    }
    let (sealer, mut opener) = handshake.finish()?;
    Ok(match opener.open(&wire.frame(deadline)?)? {
        state @ Message::State(_) => {
            let conversation = Conversation { wire, opener, mouth: Mouth { stream, sealer } };
            Reception::Seated(Box::new((conversation, state)))
        }
        Message::Full {} => Reception::Refused(Trouble::Full),
        Message::Bye {} => Reception::Refused(Trouble::NoGame),
        Message::Join { .. } | Message::Wish(_) => Reception::Refused(Trouble::NotTheGame),
    })
}

fn address_of(visit: &Visit) -> Option<SocketAddr> {
    let Some(other) = &visit.address else { return Some(visit.code.address().into()) };
    let port = other.port.unwrap_or(visit.code.address().port());
    // A host listens on IPv4.
    (other.host.as_str(), port).to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6)
}

fn explain(error: ErrorKind, address: SocketAddr) -> Trouble {
    match (error, address) {
        (ErrorKind::InvalidData, _) => Trouble::NotTheGame,
        (ErrorKind::ConnectionRefused, _) => Trouble::NoGame,
        (_, SocketAddr::V4(to)) if !network::is_near(*to.ip()) => Trouble::OtherNetwork(*to.ip()),
        (ErrorKind::HostUnreachable, _) => Trouble::NoRoute,
        _ => Trouble::NoAnswer,
    }
}
