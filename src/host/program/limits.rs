//! What a program is allowed.

use std::fmt;
use std::time::Duration;

use crate::host::platform;
use crate::words::Size;

/// A submission's, unless the user says otherwise.
const USUAL_MEMORY: Size = Size::of_megabytes(1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub times: Times,
    pub build_time: Duration,
    pub memory: Option<Size>,
    pub sandboxing: Sandboxing,
}

/// Which programs run in the sandbox, where there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sandboxing {
    Submissions,
    All,
    Off,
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
            build_time: Duration::from_secs(60),
            memory: None,
            sandboxing: Sandboxing::Submissions,
        }
    }
}

impl Limits {
    pub fn use_the_sandbox(self) -> bool {
        self.sandboxing != Sandboxing::Off && platform::has_sandbox()
    }

    /// Those of a program that runs in a private copy.
    pub(super) fn in_a_copy(self) -> Self {
        Self { memory: self.memory.or(Some(USUAL_MEMORY)), ..self }
    }
}

/// The options that give these limits.
impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Times { each_move, start } = self.times;
        write!(f, "--move-time {each_move:?} --start-time {start:?}")?;
        if self.build_time != Self::default().build_time {
            write!(f, " --build-time {:?}", self.build_time)?;
        }
        if let Some(memory) = self.memory {
            write!(f, " --memory {memory}")?;
        }
        f.write_str(match self.sandboxing {
            Sandboxing::Submissions => "",
            Sandboxing::All => " --sandbox",
            Sandboxing::Off => " --trust",
        })
    }
}
