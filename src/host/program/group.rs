//! A running program with all its children, which are killed when this is dropped.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use super::allowance::{Allowance, Excess};
use crate::host::platform::{self, Activity, Leader};

/// A look takes longer than a quick bot's move, so not every move ends with one.
const LONGEST_UNSEEN: Duration = Duration::from_millis(50);

pub struct Group {
    pub leader: Leader,
    allowance: Allowance,
    is_killed: bool,
    is_paused: bool,
    /// When the last look was, and what it showed.
    looked: Option<Instant>,
    excess: Option<Excess>,
    detached: Vec<i32>,
}

impl Group {
    pub fn start(command: Command, allowance: Allowance) -> io::Result<Self> {
        Ok(Self {
            leader: platform::spawn_group(command)?,
            allowance,
            is_killed: false,
            is_paused: false,
            looked: None,
            excess: None,
            detached: Vec::new(),
        })
    }

    /// `carrier` is the thread of ours that reads its output.
    pub fn look(&mut self, carrier: Option<&PathBuf>) -> Activity {
        let activity = platform::activity(&self.leader, carrier);
        self.note(&activity);
        activity
    }

    /// At the end of a turn. Its first turn always gets a whole look.
    pub fn look_if_due(&mut self, is_first_turn: bool) {
        if is_first_turn {
            self.allowance.forget_measures();
        }
        let is_due = is_first_turn || self.looked.is_none_or(|it| it.elapsed() > LONGEST_UNSEEN);
        if is_due && self.allowance.has_limits() {
            self.look(None);
        }
    }

    fn note(&mut self, activity: &Activity) {
        self.excess = self.excess.or_else(|| self.allowance.excess(activity));
        self.detached.clone_from(&activity.detached);
        self.looked = Some(Instant::now());
    }

    pub fn excess(&self) -> Option<Excess> {
        self.excess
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
