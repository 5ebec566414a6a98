//! A running bot, and its pipes.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::allowance::Allowance;
use super::clock::{Charging, Clock, SLICE};
use super::fault::{Fault, NoMove};
use super::group::Group;
use super::launch::Launch;
use super::stderr::{READERS_STACK, StderrTail};
use super::transcript::Transcript;
use crate::game::Variant;
use crate::host::{Cancelled, platform};
use crate::record::Evidence;
use crate::words::{self, Input, LINE_LIMIT, without_colours};

/// How long a dying bot's exit may take to arrive.
const LAST_WORDS: Duration = Duration::from_millis(500);
/// Long enough for the threads and pipes of a game that has just ended to be given back.
const SHORTAGE: Duration = Duration::from_millis(500);
/// Lines that are already waiting when the time is up came in time, but a flood is not read to its end.
const LOOKS_AFTER_TIME: usize = 3;

/// Why no reply came.
#[derive(Debug)]
pub enum Silence {
    TimeUp,
    Ended,
    Fault(Fault),
    Cancelled,
}

pub struct Process {
    group: Group,
    /// A confined program's. It is removed after the group is killed.
    copy: Option<TempDir>,
    output: Receiver<Input>,
    /// The thread that reads the output. While that waits for a core, so may a reply.
    carrier: Arc<OnceLock<PathBuf>>,
    stderr: StderrTail,
    transcript: Transcript,
}

impl Process {
    /// Tries again for a moment if the machine is short of processes, memory or files.
    pub fn start(launch: &Launch, cancelled: Cancelled) -> Result<Self, NoMove> {
        let start = Instant::now();
        while !cancelled() {
            match Self::try_to_start(launch) {
                Ok(process) => return Ok(process),
                Err(error) if may_pass(&error) && start.elapsed() < SHORTAGE => {
                    thread::sleep(5 * SLICE);
                }
                Err(error) => return Err(Fault::CannotStart(error).into()),
            }
        }
        Err(NoMove::Cancelled)
    }

    fn try_to_start(launch: &Launch) -> io::Result<Self> {
        let (mut command, copy) = launch.command()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let allowance = Allowance::new(launch.limits.memory, copy.as_ref().map(TempDir::path));
        let mut group = Group::start(command, allowance)?;
        let transcript = Transcript::start();
        let stdout = group.leader.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let stderr = group.leader.stderr.take().ok_or(ErrorKind::BrokenPipe)?;

        // With so little room, a flood only blocks the bot.
        let (sender, output) = mpsc::sync_channel(1);
        let carrier = Arc::new(OnceLock::new());
        let shared = Arc::clone(&carrier);
        thread::Builder::new().stack_size(READERS_STACK).spawn(move || {
            if let Some(this) = platform::this_thread() {
                shared.get_or_init(|| this);
            }
            carry(stdout, &sender);
        })?;
        let stderr = StderrTail::follow(stderr)?;
        Ok(Self { group, copy, output, carrier, stderr, transcript })
    }

    /// Sends whole lines. That the bot has gone shows in its output, and not here.
    pub fn send(&mut self, request: String) -> Result<(), Fault> {
        let sent = self.write(&request);
        self.group.resume();
        self.transcript.add("sent", request);
        if sent.is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return Err(Fault::NotReading);
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        match &mut self.group.leader.stdin {
            Some(stdin) => stdin.write_all(text.as_bytes()),
            None => Ok(()),
        }
    }

    pub fn start_clock(&self, limit: Duration) -> Clock {
        let charging = if self.copy.is_some() { Charging::AllCores } else { Charging::OneCore };
        Clock::start(limit, charging, Instant::now())
    }

    /// The first line that is a reply, if it comes before the time is up. Blank lines never are.
    pub fn receive(
        &mut self,
        clock: &mut Clock,
        is_reply: &dyn Fn(&str) -> bool,
        cancelled: Cancelled,
    ) -> Result<String, Silence> {
        let mut looks_after_time = 0;
        while !cancelled() {
            if looks_after_time == LOOKS_AFTER_TIME {
                return Err(Silence::TimeUp);
            }
            let mut wait = SLICE;
            if clock.is_up(Instant::now(), || self.group.look(self.carrier.get())) {
                looks_after_time += 1;
                wait = Duration::ZERO;
            }
            self.check_allowance().map_err(Silence::Fault)?;
            match self.output.recv_timeout(wait) {
                Ok(Input::Text(line) | Input::NotUtf8(line)) => {
                    let line = without_colours(&line);
                    if line.trim().is_empty() {
                        continue;
                    }
                    self.transcript.add("got", line.clone());
                    if is_reply(&line) {
                        return Ok(line);
                    }
                }
                Ok(Input::TooLong { .. }) => return Err(Silence::Fault(Fault::TooLong)),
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

    /// A confined program rests until it is sent its next turn.
    pub fn end_turn(&mut self, is_first: bool) -> Result<(), Fault> {
        self.group.look_if_due(is_first);
        if self.copy.is_some() && cfg!(target_os = "linux") {
            self.group.pause();
        }
        self.check_allowance()
    }

    fn check_allowance(&self) -> Result<(), Fault> {
        self.group.excess().map_or(Ok(()), |excess| Err(Fault::Excess(excess)))
    }

    /// Sends a space, which means nothing. Only a bot that waits for input reads it.
    pub fn prod(&mut self) {
        let _ = self.write(" ");
    }

    /// Whether it is computing, or at any rate has not read what it was sent.
    pub fn is_busy(&mut self) -> bool {
        self.group.look(None).threads.values().any(|thread| thread.is_busy)
            || self.group.leader.stdin.as_ref().is_some_and(platform::has_unread_input)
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

    pub fn into_evidence(mut self, variant: Variant) -> Evidence {
        self.group.kill();
        let mut stderr = self.stderr.text();
        if let Some(copy) = &self.copy {
            // Its author knows the files by their own names.
            stderr = stderr.replace(&*copy.path().join("").to_string_lossy(), "");
        }
        Evidence::Run { transcript: self.transcript.text(variant), stderr }
    }
}

/// A file that has just been copied is busy while another thread starts a program.
fn may_pass(error: &io::Error) -> bool {
    platform::is_shortage(error) || error.kind() == ErrorKind::ExecutableFileBusy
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
