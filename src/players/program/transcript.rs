//! The last messages to and from a bot, timed from its start.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::codingame::Coordinates;
use crate::game::Variant;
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

    /// With the name of each cell that is given as `row col`.
    pub fn text(&self, variant: Variant) -> String {
        let named = |line| printable(line) + &Coordinates::name_in(line, variant);
        let mut rows = String::new();
        for Remark { time, label, text } in &self.remarks {
            let text = Vec::from_iter(text.lines().map(named)).join(" | ");
            rows += &format!("{:8.3} s  {label:4}  {text}\n", time.as_secs_f64());
        }
        rows
    }
}
