//! A running program with all its children, which are killed when this is dropped.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::platform::{self, Activity, Leader};
use crate::words::Size;

/// A look takes longer than a quick bot's move, so not every move ends with one.
const LONGEST_UNSEEN: Duration = Duration::from_millis(50);

pub struct Group {
    pub leader: Leader,
    is_killed: bool,
    is_paused: bool,
    /// When the last look was, and what it showed.
    looked: Option<Instant>,
    resident: Size,
    detached: Vec<i32>,
}

impl Group {
    pub fn start(command: Command) -> io::Result<Self> {
        Ok(Self {
            leader: platform::spawn_group(command)?,
            is_killed: false,
            is_paused: false,
            looked: None,
            resident: Size { bytes: 0 },
            detached: Vec::new(),
        })
    }

    /// `carrier` is the thread of ours that reads its output.
    pub fn look(&mut self, carrier: Option<&PathBuf>) -> Activity {
        let activity = platform::activity(&self.leader, carrier);
        self.looked = Some(Instant::now());
        self.resident = Size { bytes: activity.resident_bytes };
        self.detached.clone_from(&activity.detached);
        activity
    }

    pub fn look_if_due(&mut self) {
        if self.looked.is_none_or(|looked| looked.elapsed() > LONGEST_UNSEEN) {
            self.look(None);
        }
    }

    pub fn resident(&self) -> Size {
        self.resident
    }

    pub fn pause(&mut self) {
        // Once it is killed, its id may be another program's.
        if !self.is_killed {
            self.is_paused = true;
            platform::pause_group(&self.leader, &self.detached);
        }
    }

    pub fn resume(&mut self) {
        if self.is_paused {
            self.is_paused = false;
            platform::resume_group(&self.leader, &self.detached);
        }
    }

    pub fn kill(&mut self) {
        if !self.is_killed {
            self.is_killed = true;
            self.is_paused = false;
            platform::kill_group(&mut self.leader);
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
