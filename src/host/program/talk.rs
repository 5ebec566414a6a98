//! What both protocols need at each end: to ask and wait, and to hear the next message.

use std::io::{self, BufRead};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::fault::{Afterwards, Fault, NoMove};
use super::process::{Process, Silence};
use crate::host::Cancelled;
use crate::words::{self, Input, LINE_LIMIT};

/// How long to go on listening after a timeout, to learn its cause.
const AFTERWARDS: Duration = Duration::from_millis(200);
/// For a bot that is still at work then, the least and the most that is added.
const PATIENCE: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(10)];
/// Only a program's first timeouts get that, or one that is stuck would hold a tournament up.
const PATIENT_TIMES: u32 = 3;

/// The referee's side of one turn.
pub struct Talk<'a> {
    pub process: &'a mut Process,
    pub cancelled: Cancelled<'a>,
    /// How many times this program has been late, in any game.
    pub timeouts: &'a AtomicU32,
    /// Whether it has answered in this game, and so is known to flush its output.
    pub has_answered: bool,
    /// What the last reply was charged.
    pub time: Duration,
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
        let mut clock = self.process.start_clock(limit);
        let fault = match self.process.receive(&mut clock, is_reply, self.cancelled) {
            Ok(reply) => {
                self.time = clock.used(Instant::now());
                return Ok(reply);
            }
            Err(Silence::Cancelled) => return Err(NoMove::Cancelled),
            Err(Silence::TimeUp) => {
                Fault::Late { limit, what, afterwards: self.afterwards(clock, limit, is_reply) }
            }
            Err(Silence::Ended) => Fault::Ended(self.process.own_exit()),
            Err(Silence::Fault(fault)) => fault,
        };
        Err(fault.into())
    }

    fn afterwards(
        &mut self,
        mut clock: Clock,
        limit: Duration,
        is_reply: &dyn Fn(&str) -> bool,
    ) -> Afterwards {
        let cancelled = self.cancelled;
        let mut listen = |process: &mut Process, more| {
            clock.extend(more);
            match process.receive(&mut clock, is_reply, cancelled) {
                Ok(_) => Afterwards::Answered(clock.used(Instant::now())),
                Err(Silence::TimeUp) => Afterwards::Busy(clock.used(Instant::now())),
                Err(_) => Afterwards::Nothing,
            }
        };
        self.process.note("its time is up");
        self.process.prod();
        let soon = listen(self.process, AFTERWARDS);
        if !matches!(soon, Afterwards::Busy(_)) {
            return soon;
        }
        if self.has_answered || self.process.is_busy() {
            return self.patience(limit).map_or(soon, |more| listen(self.process, more));
        }
        let mut patience = self.patience(limit);
        // Other systems don't tell whether it is busy, so there a slow one gets its time first.
        if !cfg!(target_os = "linux")
            && let Some(more) = patience.take()
            && let slow @ Afterwards::Answered(_) = listen(self.process, more)
        {
            return slow;
        }
        // One that holds its answer back lets it out as it ends. One that only reads ahead goes on.
        self.process.close_input();
        match listen(self.process, AFTERWARDS) {
            Afterwards::Answered(_) => return Afterwards::Flushed,
            Afterwards::Busy(_) => {}
            ended => return ended,
        }
        match patience.map(|more| listen(self.process, more)) {
            Some(slow @ Afterwards::Answered(_)) => slow,
            _ => Afterwards::Nothing,
        }
    }

    /// How much longer to wait, if this program has any of that left.
    fn patience(&self, limit: Duration) -> Option<Duration> {
        let [least, most] = PATIENCE;
        let is_early = self.timeouts.fetch_add(1, Ordering::Relaxed) < PATIENT_TIMES;
        is_early.then(|| (10 * limit).clamp(least, most))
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
