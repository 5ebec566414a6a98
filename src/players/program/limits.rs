//! What a program is allowed.

use std::time::Duration;

use crate::words::Size;

/// A submission's, unless the user says otherwise.
const USUAL_MEMORY: Size = Size::of_megabytes(1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub times: Times,
    /// The most of what a submission's `bot.toml` asks for that is granted.
    pub longest_on_request: Times,
    pub build_time: Duration,
    pub memory: Option<Size>,
    /// Whether every program is confined as a submission is.
    pub sandbox: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Times {
    pub each_move: Duration,
    /// For the first answer, which includes starting up.
    pub start: Duration,
}

impl Times {
    pub fn or_usual(each_move: Option<Duration>, start: Option<Duration>) -> Self {
        Self {
            each_move: each_move.unwrap_or(Duration::from_secs(1)),
            start: start.unwrap_or(Duration::from_secs(5)),
        }
    }

    pub fn exceed(self, other: Self) -> bool {
        self.each_move > other.each_move || self.start > other.start
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            times: Times::or_usual(None, None),
            longest_on_request: Times::default(),
            build_time: Duration::from_secs(60),
            memory: None,
            sandbox: false,
        }
    }
}

impl Limits {
    /// Those of a confined program that asks for these times.
    pub(super) fn confined(self, asked: Times) -> Self {
        let longest = self.longest_on_request;
        let times = Times {
            each_move: asked.each_move.min(longest.each_move).max(self.times.each_move),
            start: asked.start.min(longest.start).max(self.times.start),
        };
        Self { times, memory: self.memory.or(Some(USUAL_MEMORY)), sandbox: true, ..self }
    }
}
