//! Lines to and from a friend who is connected.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Shared;
use crate::link::{Message, News};
use crate::words::LINE_LIMIT;

/// Each side repeats itself this often, so that silence means a lost connection.
const HEARTBEAT: Duration = Duration::from_secs(1);
const SILENCE: Duration = Duration::from_secs(5);
/// The least time for each line, so that a flood of them can't pile up in memory.
const PACE: Duration = Duration::from_millis(1);

pub enum Outgoing {
    Say(String),
    SpeakTo(TcpStream),
    SayGoodbye,
}

/// Does all the writing, so that a slow network never holds up the game.
pub fn speak(outbox: &Receiver<Outgoing>) {
    let mut friend = None;
    let mut latest = String::new();
    let mut due = Instant::now() + HEARTBEAT;
    loop {
        match outbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(Outgoing::Say(line)) if line == latest => continue,
            Ok(Outgoing::Say(line)) => latest = line,
            Ok(Outgoing::SpeakTo(stream)) => friend = Some(stream),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Outgoing::SayGoodbye) | Err(RecvTimeoutError::Disconnected) => break,
        }
        if let Some(stream) = &mut friend
            && stream.write_all(latest.as_bytes()).is_err()
        {
            // The reader then finds the connection lost.
            let _ = stream.shutdown(Shutdown::Both);
        }
        due = Instant::now() + HEARTBEAT;
    }
    if let Some(mut stream) = friend
        && stream.write_all(Message::Bye {}.line().as_bytes()).is_ok()
    {
        // To close with input unread would reset the connection, and might lose the goodbye.
        let _ = io::copy(&mut stream, &mut io::sink());
    }
}

/// How a conversation has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Lost,
    Gone,
}

/// A stream that has to give a whole line by some time, however slowly its bytes come.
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

pub struct Wire(BufReader<Timed>);

impl Wire {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SILENCE))?;
        Ok(Self(BufReader::new(Timed { stream, deadline: Instant::now() })))
    }

    /// The error is `InvalidData` for a line that is too long, or is no message.
    pub fn next(&mut self, deadline: Instant) -> io::Result<Message> {
        self.0.get_mut().deadline = deadline;
        let mut line = Vec::new();
        self.0.by_ref().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut line)?;
        let message = match line.strip_suffix(b"\n") {
            Some(whole) => Message::parse(whole),
            None if line.len() > LINE_LIMIT => None,
            None => return Err(io::ErrorKind::UnexpectedEof.into()),
        };
        message.ok_or_else(|| io::ErrorKind::InvalidData.into())
    }

    /// Tells the first news, and then whatever the friend says that is new. `heard` is called for
    /// every line.
    pub fn converse(mut self, shared: &Shared, first: News, heard: impl Fn()) -> Ending {
        let ending = self.listen(shared, first, heard).unwrap_or(Ending::Lost);
        let _ = self.stream().shutdown(Shutdown::Both);
        shared.tell(if ending == Ending::Gone { News::Gone } else { News::Lost });
        ending
    }

    fn listen(&mut self, shared: &Shared, first: News, heard: impl Fn()) -> io::Result<Ending> {
        // In this order, so that someone who quits at the first sight of the game says goodbye.
        shared.send(Outgoing::SpeakTo(self.stream().try_clone()?));
        shared.tell(first);
        let mut last = None;
        loop {
            let message = self.next(Instant::now() + SILENCE)?;
            if matches!(message, Message::Bye {}) {
                return Ok(Ending::Gone);
            }
            heard();
            if last.as_ref() != Some(&message) {
                last = Some(message.clone());
                shared.tell(News::Heard(message));
            }
            thread::sleep(PACE);
        }
    }

    fn stream(&self) -> &TcpStream {
        &self.0.get_ref().stream
    }
}
