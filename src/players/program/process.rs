//! A running bot: its pipes, and a timed transcript of what passes through them.

use std::collections::VecDeque;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{self, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::{Clock, SLICE};
use crate::platform;
use crate::players::Program;
use crate::words::{self, Input, LINE_LIMIT, printable};

const KEPT_STDERR: usize = 64 << 10;
const KEPT_MESSAGES: usize = 40;
/// How long the last of a dead bot's stderr may take to arrive.
const LAST_WORDS: Duration = Duration::from_millis(500);

const SHORTAGE: Duration = Duration::from_secs(60);
/// Lines that are already waiting when the time is up came in time, but a flood is not read to its end.
const LINES_AFTER_TIME: usize = 3;

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    TimeUp,
    Ended,
    TooLong,
    Cancelled,
}

pub struct Process {
    child: Child,
    /// The channels are behind locks only so that agents can be shared between threads.
    lines: Mutex<Receiver<Input>>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    /// It disconnects when stderr has been read to its end.
    stderr_open: Mutex<Receiver<()>>,
    started: Instant,
    messages: VecDeque<(Duration, &'static str, String)>,
    /// The thread that reads its output. While that waits for a core, so may an answer.
    reader: Arc<OnceLock<PathBuf>>,
    is_stopped: bool,
}

/// The file that a program's first word names, unless that is left to `PATH`.
pub fn path_of(program: &Program) -> Option<PathBuf> {
    let first = program.words.first().filter(|word| word.contains('/'))?;
    path::absolute(program.folder.clone().unwrap_or_default().join(first)).ok()
}

impl Process {
    /// Waits for a while if the machine is short of processes, memory or files.
    pub fn start(program: &Program) -> io::Result<Self> {
        let start = Instant::now();
        loop {
            match Self::try_to_start(program) {
                Err(error) if platform::is_shortage(&error) && start.elapsed() < SHORTAGE => {
                    thread::sleep(10 * SLICE)
                }
                started => return started,
            }
        }
    }

    fn try_to_start(program: &Program) -> io::Result<Self> {
        let (first, arguments) = program.words.split_first().ok_or(ErrorKind::NotFound)?;
        let mut command = Command::new(path_of(program).unwrap_or_else(|| first.into()));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let mut child = platform::spawn_group(&mut command)?;
        let (stdout, errors) =
            child.stdout.take().zip(child.stderr.take()).ok_or(ErrorKind::BrokenPipe)?;

        // With so little room, a flood only blocks the bot.
        let (sender, lines) = mpsc::sync_channel(1);
        let (open, stderr_open) = mpsc::channel();
        let stderr = Arc::<Mutex<VecDeque<u8>>>::default();
        let (kept, reader, started) =
            (Arc::clone(&stderr), Arc::<OnceLock<_>>::default(), Instant::now());
        let process = Self {
            child,
            lines: Mutex::new(lines),
            stderr,
            stderr_open: Mutex::new(stderr_open),
            started,
            messages: VecDeque::new(),
            reader: Arc::clone(&reader),
            is_stopped: false,
        };
        thread::Builder::new().spawn(move || {
            platform::this_thread().into_iter().for_each(|this| _ = reader.set(this));
            let mut stdout = BufReader::new(stdout);
            while let Ok(line) = words::read_line(&mut stdout, LINE_LIMIT)
                && line != Input::End
                && sender.send(line).is_ok()
            {}
        })?;
        thread::Builder::new().spawn(move || {
            keep_tail(errors, &kept);
            drop(open);
        })?;
        Ok(process)
    }

    /// Sends whole lines. Says false if the bot has let its input fill up; that it has gone shows
    /// in its output instead.
    pub fn send(&mut self, lines: String) -> bool {
        let sent = self.child.stdin.as_mut().map(|stdin| stdin.write_all(lines.as_bytes()));
        self.note("sent", lines);
        !matches!(sent, Some(Err(error)) if error.kind() == ErrorKind::WouldBlock)
    }

    /// The first line that is an answer, if it comes within the limit. Blank lines never are.
    pub fn receive(
        &mut self,
        limit: Duration,
        is_answer: &dyn Fn(&str) -> bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<String, Silence> {
        let (mut clock, mut looks_after_time) = (Clock::start(limit), 0);
        while looks_after_time < LINES_AFTER_TIME && !cancelled() {
            let is_up = clock.is_up(|| platform::activity(&self.child, self.reader.get()));
            looks_after_time += usize::from(is_up);
            match self
                .lines
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .recv_timeout(if is_up { Duration::ZERO } else { SLICE })
            {
                Ok(Input::Text(line) | Input::NotUtf8(line)) if line.trim().is_empty() => {}
                Ok(Input::Text(line) | Input::NotUtf8(line)) => {
                    self.note("got", line.clone());
                    if is_answer(&line) {
                        return Ok(line);
                    }
                }
                Ok(_) => return Err(Silence::TooLong),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                // A child that it left behind would keep the pipe open.
                Err(RecvTimeoutError::Timeout) if matches!(self.child.try_wait(), Ok(Some(_))) => {
                    self.stop()
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(if cancelled() { Silence::Cancelled } else { Silence::TimeUp })
    }

    pub fn close_input(&mut self) {
        self.note("note", "its input is closed".into());
        // What it says about that is no evidence, and a flood of it would push the evidence out.
        let so_far = self.stderr.lock().map(|kept| kept.clone()).unwrap_or_default();
        self.stderr = Arc::new(Mutex::new(so_far));
        self.child.stdin = None;
    }

    pub fn note(&mut self, kind: &'static str, text: String) {
        if self.messages.len() == KEPT_MESSAGES {
            self.messages.pop_front();
        }
        self.messages.push_back((self.started.elapsed(), kind, text));
    }

    /// How it ended, if it does so by itself in a moment.
    pub fn own_exit(&mut self) -> Option<ExitStatus> {
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_millis(1));
        }
        self.child.try_wait().ok()?
    }

    fn stop(&mut self) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            platform::kill_group(&mut self.child);
        }
    }

    /// Stops the bot, and gives its last messages and the end of its stderr.
    pub fn evidence(&mut self) -> (String, String) {
        self.stop();
        let _ = self
            .stderr_open
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
            .recv_timeout(LAST_WORDS);
        let bytes = self.stderr.lock().map(|kept| Vec::from(kept.clone())).unwrap_or_default();
        let stderr = String::from_utf8_lossy(&bytes)
            .lines()
            .map(|line| printable(&line.replace('\t', "    ")) + "\n")
            .collect();
        let message = |(time, kind, text): &(Duration, &str, String)| {
            let lines = Vec::from_iter(text.lines().map(printable)).join(" | ");
            format!("{:8.3} s  {kind:4}  {lines}\n", time.as_secs_f64())
        };
        (self.messages.iter().map(message).collect(), stderr)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn keep_tail(mut stream: impl Read, kept: &Mutex<VecDeque<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = stream.read(&mut chunk)
        && let Ok(mut kept) = kept.lock()
    {
        kept.extend(&chunk[..length]);
        let excess = kept.len().saturating_sub(KEPT_STDERR);
        kept.drain(..excess);
    }
}
