//! Sealed messages to and from a friend who is connected.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Shared;
use super::seal::{Greeting, Opener, Sealer, frame_length};
use crate::link::{Message, News};
use crate::words::LINE_LIMIT;

/// Each side repeats itself this often, so that silence means a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_secs(5);
/// The least time for each message, so that a flood of them can't pile up in memory.
const PACE: Duration = Duration::from_millis(1);

pub enum Outgoing {
    Say(Box<Message>),
    SpeakTo(Mouth),
    SayGoodbye,
}

/// The end of a connection that is written to.
pub struct Mouth {
    pub stream: TcpStream,
    pub sealer: Sealer,
}

impl Mouth {
    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        self.stream.write_all(&self.sealer.seal(message)?)
    }
}

/// Does all the writing, so that a slow network never holds up the game.
pub fn speak(outbox: &Receiver<Outgoing>) {
    let mut friend = None;
    let mut latest = None;
    loop {
        match outbox.recv_timeout(HEARTBEAT) {
            Ok(Outgoing::Say(message)) => latest = Some(message),
            Ok(Outgoing::SpeakTo(mouth)) => friend = Some(mouth),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Outgoing::SayGoodbye) | Err(RecvTimeoutError::Disconnected) => break,
        }
        if let (Some(mouth), Some(message)) = (&mut friend, &latest)
            && mouth.say(message).is_err()
        {
            // The reader then finds the connection lost.
            let _ = mouth.stream.shutdown(Shutdown::Both);
        }
    }
    if let Some(mut mouth) = friend
        && mouth.say(&Message::Bye {}).is_ok()
    {
        // To close with input unread would reset the connection, and might lose the goodbye.
        let _ = io::copy(&mut mouth.stream, &mut io::sink());
    }
}

/// A stream that has to give a whole frame by some time, however slowly its bytes come.
struct Timed {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Timed {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        self.stream.set_read_timeout(Some(left.max(PACE)))?;
        self.stream.read(bytes)
    }
}

/// The end of a connection that is read.
pub struct Wire(BufReader<Timed>);

impl Wire {
    pub fn new(stream: &TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SILENCE))?;
        Ok(Self(BufReader::new(Timed { stream: stream.try_clone()?, deadline: Instant::now() })))
    }

    pub fn greeting(&mut self, deadline: Instant) -> io::Result<Greeting> {
        self.0.get_mut().deadline = deadline;
        let mut line = Vec::new();
        self.0.by_ref().take(LINE_LIMIT as u64).read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") && line.len() < LINE_LIMIT {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Greeting::parse(&line)
    }

    pub fn frame(&mut self, deadline: Instant) -> io::Result<Vec<u8>> {
        self.0.get_mut().deadline = deadline;
        let mut start = [0; 2];
        self.0.read_exact(&mut start)?;
        let mut sealed = vec![0; frame_length(start)?];
        self.0.read_exact(&mut sealed)?;
        Ok(sealed)
    }
}

/// With someone who has proved that they have the code.
pub struct Conversation {
    pub wire: Wire,
    pub opener: Opener,
    pub mouth: Mouth,
}

impl Conversation {
    /// Tells the first news, and then whatever the friend says that is new, until they are lost or
    /// gone. `heard` is called for every message.
    pub fn hold(self, shared: &Shared, first: News, heard: impl Fn()) {
        let Self { mut wire, mut opener, mouth } = self;
        // In this order, so that someone who quits at the first sight of the game says goodbye.
        shared.send(Outgoing::SpeakTo(mouth));
        shared.tell(first);
        let mut last = None;
        let ending = loop {
            let message = match wire.frame(Instant::now() + SILENCE).and_then(|it| opener.open(&it))
            {
                Ok(Message::Bye {}) => break News::Gone,
                Ok(message) => message,
                Err(_) => break News::Lost,
            };
            heard();
            if last.as_ref() != Some(&message) {
                last = Some(message.clone());
                shared.tell(News::Heard(Box::new(message)));
            }
            thread::sleep(PACE);
        };
        let _ = wire.0.get_ref().stream.shutdown(Shutdown::Both);
        shared.tell(ending);
    }
}
