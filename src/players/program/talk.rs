//! What both protocols need at each end: to ask and wait, and to hear the next message.

use std::io::{self, BufRead};
use std::time::Duration;

use super::fault::{Afterwards, Fault, NoMove};
use super::process::{Process, Silence};
use crate::players::Cancelled;
use crate::words::{self, Input, LINE_LIMIT};

/// How long to go on listening after a timeout, to learn its cause.
const AFTERWARDS: Duration = Duration::from_millis(200);

/// The referee's side of one turn.
pub struct Talk<'a> {
    pub process: &'a mut Process,
    pub cancelled: Cancelled<'a>,
}

impl Talk<'_> {
    /// Sends a request, and gives the first line that is a reply. A timeout says `what` was awaited.
    pub fn ask(
        &mut self,
        request: String,
        limit: Duration,
        what: &'static str,
        is_reply: &dyn Fn(&str) -> bool,
    ) -> Result<String, NoMove> {
        self.process.send(request)?;
        let fault = match self.process.receive(limit, is_reply, self.cancelled) {
            Ok(reply) => return Ok(reply),
            Err(Silence::Cancelled) => return Err(NoMove::Cancelled),
            Err(Silence::TimeUp) => {
                Fault::Late { limit, what, afterwards: self.afterwards(is_reply) }
            }
            Err(Silence::Ended) => Fault::Ended(self.process.own_exit()),
            Err(Silence::TooLong) => Fault::TooLong,
        };
        Err(fault.into())
    }

    fn afterwards(&mut self, is_reply: &dyn Fn(&str) -> bool) -> Afterwards {
        self.process.note("its time is up");
        if self.process.receive(AFTERWARDS, is_reply, self.cancelled).is_ok() {
            return Afterwards::Answered;
        }
        self.process.close_input();
        if self.process.receive(AFTERWARDS, is_reply, self.cancelled).is_ok() {
            return Afterwards::Flushed;
        }
        Afterwards::Nothing
    }
}

/// A referee's next line that isn't blank or too long, until its input ends.
pub fn next_message(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        match words::read_line(input, LINE_LIMIT)? {
            Input::Text(text) | Input::NotUtf8(text) if !text.trim().is_empty() => {
                return Ok(Some(text));
            }
            Input::End => return Ok(None),
            Input::TooLong { ended: false } => _ = input.skip_until(b'\n')?,
            _ => {}
        }
    }
}
