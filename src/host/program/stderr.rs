//! The end of a bot's stderr. It is read all the time, so that writing there never blocks the bot.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::words::{printable, without_colours};

/// A thread that only reads a pipe needs little, which matters under `ulimit -v`.
pub const READERS_STACK: usize = 128 << 10;
const KEPT_BYTES: usize = 64 << 10;
/// How long the last of it may take to arrive.
const PATIENCE: Duration = Duration::from_millis(500);
/// The JVM says this of the options that it is given.
const NOT_THE_BOTS: [&str; 2] = ["Picked up JAVA_TOOL_OPTIONS", "NOTE: Picked up JDK_JAVA_OPTIONS"];

pub struct StderrTail {
    kept: Arc<Mutex<VecDeque<u8>>>,
    /// It disconnects when the stream has been read to its end.
    open: Receiver<()>,
}

impl StderrTail {
    pub fn follow(stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (while_open, open) = mpsc::channel();
        let kept = Arc::default();
        let shared = Arc::clone(&kept);
        thread::Builder::new().stack_size(READERS_STACK).spawn(move || {
            keep_tail(stream, &shared);
            drop(while_open);
        })?;
        Ok(Self { kept, open })
    }

    /// Keeps what has come so far, and nothing that comes later.
    pub fn freeze(&mut self) {
        self.kept = Arc::new(Mutex::new(self.so_far()));
    }

    /// The text, made safe to show, once the stream has ended.
    pub fn text(&self) -> String {
        let _ = self.open.recv_timeout(PATIENCE);
        String::from_utf8_lossy(&Vec::from(self.so_far()))
            .lines()
            .filter(|line| !NOT_THE_BOTS.iter().any(|notice| line.starts_with(notice)))
            .map(|line| printable(&without_colours(line).replace('\t', "    ")) + "\n")
            .collect()
    }

    fn so_far(&self) -> VecDeque<u8> {
        self.kept.lock().map(|kept| kept.clone()).unwrap_or_default()
    }
}

fn keep_tail(mut stream: impl Read, kept: &Mutex<VecDeque<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(length @ 1..) = stream.read(&mut chunk)
        && let Ok(mut kept) = kept.lock()
    {
        kept.extend(&chunk[..length]);
        let excess = kept.len().saturating_sub(KEPT_BYTES);
        kept.drain(..excess);
    }
}
