//! Someone at the host's door. Nothing here waits, and an error sends them away.

use std::io::{self, ErrorKind, Read, Write};
use std::mem;
use std::net::{IpAddr, TcpStream};
use std::time::Instant;

use super::seal::{EMPTY_FRAME, Greeting, Handshake, PROTOCOL, Why, frame_length, unreadable};
use super::wire::{Conversation, Mouth, Wire};
use crate::link::{Code, Message};
use crate::words::LINE_LIMIT;

pub struct Caller {
    stream: TcpStream,
    pub address: IpAddr,
    pub since: Instant,
    pub stage: Stage,
    /// What has come of its hello, or of its proof.
    bytes: Vec<u8>,
}

pub enum Stage {
    Greeting,
    Proving(Handshake),
    Unchecked(Handshake),
    /// It has the code, and waits to learn whether the seat is free.
    Waiting(Box<Proved>),
}

pub struct Proved {
    handshake: Handshake,
    first: Message,
    /// How many messages the guests so far had sent by then.
    pub heard_before: u32,
}

impl Stage {
    pub fn steps_left(&self) -> u8 {
        match self {
            Self::Greeting => 3,
            Self::Proving(_) => 2,
            Self::Unchecked(_) => 1,
            Self::Waiting(_) => 0,
        }
    }
}

impl Caller {
    pub fn new(stream: TcpStream, address: IpAddr) -> Self {
        Self { stream, address, since: Instant::now(), stage: Stage::Greeting, bytes: Vec::new() }
    }

    /// Takes in what it has sent, and answers a hello. `is_older` is called if that is in an older protocol.
    pub fn hear(mut self, code: Code, is_older: impl Fn()) -> io::Result<Self> {
        if matches!(self.stage, Stage::Greeting | Stage::Proving(_)) {
            let room = LINE_LIMIT + EMPTY_FRAME.len() - self.bytes.len();
            let read = (&self.stream).take(room as u64).read_to_end(&mut self.bytes);
            let may_say_more = read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
            match self.stage {
                Stage::Greeting if self.bytes.contains(&b'\n') => self.greet(code, is_older)?,
                Stage::Proving(handshake) if is_a_whole_frame(&self.bytes)? => {
                    self.stage = Stage::Unchecked(handshake)
                }
                _ if may_say_more => {}
                _ => return Err(ErrorKind::UnexpectedEof.into()),
            }
        }
        Ok(self)
    }

    fn greet(&mut self, code: Code, is_older: impl Fn()) -> io::Result<()> {
        let Greeting::Hello { protocol, key } = Greeting::parse(&mem::take(&mut self.bytes))?
        else {
            return Err(ErrorKind::InvalidData.into());
        };
        if protocol != PROTOCOL {
            if protocol < PROTOCOL {
                is_older();
            }
            let refusal = Greeting::Refused { why: Why::Version, protocol: Some(PROTOCOL) };
            self.stream.write_all(refusal.line().as_bytes())?;
            return Err(unreadable(protocol));
        }
        let (handshake, welcome) = Handshake::welcome(code, &key)?;
        self.stage = Stage::Proving(handshake);
        self.stream.write_all(welcome.line().as_bytes())
    }

    /// Looks at its one guess at the secret.
    pub fn check(mut self, heard_before: u32) -> io::Result<Self> {
        let Stage::Unchecked(mut handshake) = self.stage else { return Ok(self) };
        let payload = handshake.check(&self.bytes[EMPTY_FRAME.len()..]);
        let Some(first) = payload.ok().and_then(|json| Message::parse(&json)) else {
            self.stream.write_all(&EMPTY_FRAME)?;
            return Err(ErrorKind::PermissionDenied.into());
        };
        self.stream.write_all(&handshake.prove(None)?)?;
        self.stage = Stage::Waiting(Box::new(Proved { handshake, first, heard_before }));
        Ok(self)
    }

    /// With its first message, once it has proved that it has the code.
    pub fn into_conversation(self) -> io::Result<(Conversation, Message)> {
        let Stage::Waiting(proved) = self.stage else {
            return Err(ErrorKind::PermissionDenied.into());
        };
        let (sealer, opener) = proved.handshake.finish()?;
        let wire = Wire::new(&self.stream)?;
        Ok((
            Conversation { wire, opener, mouth: Mouth { stream: self.stream, sealer } },
            proved.first,
        ))
    }
}

fn is_a_whole_frame(bytes: &[u8]) -> io::Result<bool> {
    let Some((&start, rest)) = bytes.split_first_chunk() else { return Ok(false) };
    Ok(rest.len() >= frame_length(start)?)
}
