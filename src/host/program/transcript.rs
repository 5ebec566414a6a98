//! The last messages to and from a bot, timed from its start.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::coordinates::Coordinates;
use crate::game::Variant;
use crate::words::printable;

const KEPT_MESSAGES: usize = 40;
/// Of one message: the last move, a count, and nine moves.
const SHOWN_LINES: usize = 11;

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
            let mut lines = Vec::from_iter(text.lines().take(SHOWN_LINES).map(named));
            if let more @ 1.. = text.lines().count() - lines.len() {
                lines.push(format!("and {more} more"));
            }
            let text = lines.join(" | ");
            rows += &format!("{:8.3} s  {label:4}  {text}\n", time.as_secs_f64());
        }
        rows
    }
}
