//! The guest's end: it knocks, and knocks again whenever the connection is lost.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::thread;
use std::time::{Duration, Instant};

use super::wire::{Ending, Wire};
use super::{Shared, network};
use crate::link::message::{Hello, PROTOCOL, Why, name_to_send};
use crate::link::{Message, News, Trouble, Visit};

/// How long a guest tries before it says what is wrong.
const PATIENCE: Duration = Duration::from_secs(8);
/// The system waits ever longer between its own tries, so a new one is often quicker.
const CONNECTING: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(250);

pub fn visit(visit: &Visit, shared: &Shared) {
    let mut has_played = false;
    let mut was_full = false;
    while !shared.is_closed() {
        let answer = knock_patiently(visit, shared);
        let is_full = matches!(answer, Err(Trouble::Full));
        match answer {
            Ok((wire, state)) => {
                has_played = true;
                let first = News::Heard(state);
                if shared.is_closed() || wire.converse(shared, first, || {}) == Ending::Gone {
                    return;
                }
            }
            Err(trouble) if !has_played => return shared.tell(News::Failed(trouble)),
            // The host's program has ended. Through a tunnel, it may be only the tunnel's.
            Err(Trouble::NoGame) if visit.address.is_none() => return shared.tell(News::Gone),
            Err(Trouble::WrongCode) => return shared.tell(News::Gone),
            // The first time, the host may have been hearing this guest's own late lines.
            Err(Trouble::Full) if was_full => return shared.tell(News::Failed(Trouble::Full)),
            Err(_) => {}
        }
        was_full = is_full;
        thread::sleep(PAUSE);
    }
}

/// Tries again while there is time, unless the answer is clear.
fn knock_patiently(visit: &Visit, shared: &Shared) -> Result<(Wire, Message), Trouble> {
    let deadline = Instant::now() + PATIENCE;
    let address = address_of(visit)?;
    loop {
        let error = match knock(visit, address, deadline) {
            Ok((wire, state @ Message::State(_))) => return Ok((wire, state)),
            Ok((_, Message::Refused { why: Why::Code })) => return Err(Trouble::WrongCode),
            Ok((_, Message::Refused { why: Why::Full })) => return Err(Trouble::Full),
            Ok((_, Message::Refused { why: Why::Version })) => return Err(Trouble::OtherVersion),
            Ok((_, Message::Bye {})) => return Err(Trouble::NoGame),
            Ok((_, Message::Hello(_) | Message::Wish(_))) => return Err(Trouble::NotTheGame),
            Err(error) => error.kind(),
        };
        let is_clear = matches!(error, ErrorKind::ConnectionRefused | ErrorKind::InvalidData);
        if is_clear || shared.is_closed() || Instant::now() + PAUSE + CONNECTING > deadline {
            return Err(explain(error, address));
        }
        thread::sleep(PAUSE);
    }
}

/// Gives the host's first line.
fn knock(visit: &Visit, address: SocketAddr, deadline: Instant) -> io::Result<(Wire, Message)> {
    let mut stream = TcpStream::connect_timeout(&address, CONNECTING)?;
    let hello = Hello {
        protocol: PROTOCOL,
        secret: Some(visit.code.secret()),
        name: name_to_send(visit.name.as_ref()),
    };
    stream.write_all(Message::Hello(hello).line().as_bytes())?;
    let mut wire = Wire::new(stream)?;
    let answer = wire.next(deadline)?;
    Ok((wire, answer))
}

fn address_of(visit: &Visit) -> Result<SocketAddr, Trouble> {
    let Some(other) = &visit.address else { return Ok(visit.code.address().into()) };
    let port = other.port.unwrap_or(visit.code.address().port());
    let found = (other.host.as_str(), port).to_socket_addrs().or(Err(Trouble::UnknownHost))?;
    // A host listens on IPv4.
    found.min_by_key(SocketAddr::is_ipv6).ok_or(Trouble::UnknownHost)
}

fn explain(error: ErrorKind, address: SocketAddr) -> Trouble {
    match (error, address) {
        (ErrorKind::InvalidData, _) => Trouble::NotTheGame,
        (ErrorKind::ConnectionRefused, _) => Trouble::NoGame,
        (_, SocketAddr::V4(to)) if !network::is_near(*to.ip()) => Trouble::OtherNetwork(*to.ip()),
        _ => Trouble::NoAnswer,
    }
}
