//! A second process, which kills the programs that are left if this one is killed outright.

use std::collections::HashSet;
use std::env;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

const WATCHDOG: &str = "--watch-programs";

/// It reads a line for each group that starts or ends, until its input ends with this process.
pub struct Watchdog(Option<ChildStdin>);

impl Watchdog {
    /// If the machine has no room for one, the games go on without.
    pub fn start() -> Self {
        let spawn = || {
            let mut command = Command::new(env::current_exe()?);
            command.args([WATCHDOG, "--"]).process_group(0);
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
        };
        Self(spawn().ok().and_then(|mut child| child.stdin.take()))
    }

    pub fn watch(&self, group: Pid) {
        self.tell(group.as_raw_nonzero().get());
    }

    pub fn forget(&self, group: Pid) {
        self.tell(-group.as_raw_nonzero().get());
    }

    fn tell(&self, number: i32) {
        if let Some(mut input) = self.0.as_ref() {
            let _ = input.write_all(format!("{number}\n").as_bytes());
        }
    }
}

/// If this process is a watchdog, it does that job, and gives its exit status.
pub fn watch_if_asked() -> Option<u8> {
    if env::args_os().nth(1)? != WATCHDOG {
        return None;
    }
    let mut groups = HashSet::new();
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.parse::<i32>() {
            // To kill group 1 would be to kill every process.
            Ok(group @ 2..) => _ = groups.insert(group),
            Ok(ended) => _ = groups.remove(&ended.saturating_neg()),
            Err(_) => {}
        }
    }
    for group in groups.into_iter().filter_map(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
    Some(0)
}
