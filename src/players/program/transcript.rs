//! The last messages to and from a bot, timed from its start.

use std::collections::VecDeque;
use std::fmt;
use std::time::{Duration, Instant};

use crate::words::printable;

const KEPT_MESSAGES: usize = 40;

pub struct Transcript {
    started: Instant,
    remarks: VecDeque<Remark>,
}

struct Remark {
    time: Duration,
    label: &'static str,
    text: String,
}

impl Transcript {
    pub fn start() -> Self {
        Self { started: Instant::now(), remarks: VecDeque::new() }
    }

    pub fn add(&mut self, label: &'static str, text: String) {
        if self.remarks.len() == KEPT_MESSAGES {
            self.remarks.pop_front();
        }
        self.remarks.push_back(Remark { time: self.started.elapsed(), label, text });
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Remark { time, label, text } in &self.remarks {
            let text = Vec::from_iter(text.lines().map(printable)).join(" | ");
            writeln!(f, "{:8.3} s  {label:4}  {text}", time.as_secs_f64())?;
        }
        Ok(())
    }
}
