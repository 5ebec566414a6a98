//! A running bot, and its pipes.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::{Clock, SLICE};
use super::fault::{Fault, NoMove};
use super::stderr::StderrTail;
use super::transcript::Transcript;
use crate::platform;
use crate::players::{Cancelled, Program};
use crate::record::Evidence;
use crate::words::{self, Input, LINE_LIMIT};

/// How long a dying bot's exit, or the last of its stderr, may take to arrive.
const LAST_WORDS: Duration = Duration::from_millis(500);
/// Long enough for the threads and pipes of a game that has just ended to be given back.
const SHORTAGE: Duration = Duration::from_millis(500);
/// Lines that are already waiting when the time is up came in time, but a flood is not read to its end.
const LOOKS_AFTER_TIME: usize = 3;

/// Why no reply came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    TimeUp,
    Ended,
    TooLong,
    Cancelled,
}

pub struct Process {
    group: Group,
    output: Receiver<Input>,
    /// The thread that reads the output. While that waits for a core, so may a reply.
    carrier: Arc<OnceLock<PathBuf>>,
    stderr: StderrTail,
    transcript: Transcript,
}

/// A program and its children, which are killed when this is dropped.
struct Group {
    leader: Child,
    is_killed: bool,
}

impl Group {
    fn kill(&mut self) {
        if !self.is_killed {
            self.is_killed = true;
            platform::kill_group(&mut self.leader);
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Process {
    /// Tries again for a moment if the machine is short of processes, memory or files.
    pub fn start(program: &Program, cancelled: Cancelled) -> Result<Self, NoMove> {
        let start = Instant::now();
        while !cancelled() {
            match Self::try_to_start(program) {
                Ok(process) => return Ok(process),
                Err(error) if platform::is_shortage(&error) && start.elapsed() < SHORTAGE => {
                    thread::sleep(5 * SLICE);
                }
                Err(error) => return Err(Fault::CannotStart(error).into()),
            }
        }
        Err(NoMove::Cancelled)
    }

    fn try_to_start(program: &Program) -> io::Result<Self> {
        let mut command = program.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group { leader: platform::spawn_group(&mut command)?, is_killed: false };
        let transcript = Transcript::start();
        let stdout = group.leader.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let stderr = group.leader.stderr.take().ok_or(ErrorKind::BrokenPipe)?;

        // With so little room, a flood only blocks the bot.
        let (sender, output) = mpsc::sync_channel(1);
        let carrier = Arc::new(OnceLock::new());
        let shared = Arc::clone(&carrier);
        thread::Builder::new().spawn(move || {
            if let Some(this) = platform::this_thread() {
                shared.get_or_init(|| this);
            }
            carry(stdout, &sender);
        })?;
        Ok(Self { group, output, carrier, stderr: StderrTail::follow(stderr)?, transcript })
    }

    /// Sends whole lines. That the bot has gone shows in its output, and not here.
    pub fn send(&mut self, request: String) -> Result<(), Fault> {
        let sent = match &mut self.group.leader.stdin {
            Some(stdin) => stdin.write_all(request.as_bytes()),
            None => Ok(()),
        };
        self.transcript.add("sent", request);
        if sent.is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return Err(Fault::NotReading);
        }
        Ok(())
    }

    /// The first line that is a reply, if it comes within the limit. Blank lines never are.
    pub fn receive(
        &mut self,
        limit: Duration,
        is_reply: &dyn Fn(&str) -> bool,
        cancelled: Cancelled,
    ) -> Result<String, Silence> {
        let mut clock = Clock::start(limit, Instant::now());
        let mut looks_after_time = 0;
        while !cancelled() {
            if looks_after_time == LOOKS_AFTER_TIME {
                return Err(Silence::TimeUp);
            }
            let mut wait = SLICE;
            let activity = || platform::activity(&self.group.leader, self.carrier.get());
            if clock.is_up(Instant::now(), activity) {
                looks_after_time += 1;
                wait = Duration::ZERO;
            }
            match self.output.recv_timeout(wait) {
                Ok(Input::Text(line) | Input::NotUtf8(line)) if line.trim().is_empty() => {}
                Ok(Input::Text(line) | Input::NotUtf8(line)) => {
                    self.transcript.add("got", line.clone());
                    if is_reply(&line) {
                        return Ok(line);
                    }
                }
                Ok(Input::TooLong { .. }) => return Err(Silence::TooLong),
                Ok(Input::End) | Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                Err(RecvTimeoutError::Timeout) => {
                    // A child that it left behind would keep the pipe open.
                    if let Ok(Some(_)) = self.group.leader.try_wait() {
                        self.group.kill();
                    }
                }
            }
        }
        Err(Silence::Cancelled)
    }

    pub fn close_input(&mut self) {
        self.note("its input is closed");
        // What it says about that is no evidence, and a flood of it would push the evidence out.
        self.stderr.freeze();
        self.group.leader.stdin = None;
    }

    pub fn note(&mut self, text: &str) {
        self.transcript.add("note", text.to_owned());
    }

    /// How it ended, if it does so by itself in a moment.
    pub fn own_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        while matches!(self.group.leader.try_wait(), Ok(None)) && start.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_millis(1));
        }
        self.group.leader.try_wait().ok()?
    }

    pub fn into_evidence(mut self) -> Evidence {
        self.group.kill();
        Evidence { transcript: self.transcript.to_string(), stderr: self.stderr.text(LAST_WORDS) }
    }
}

/// Passes on each line of a bot's output, while there is one and somebody listens.
fn carry(stdout: impl Read, sender: &SyncSender<Input>) {
    let mut stdout = BufReader::new(stdout);
    while let Ok(input) = words::read_line(&mut stdout, LINE_LIMIT) {
        if input == Input::End || sender.send(input).is_err() {
            break;
        }
    }
}
