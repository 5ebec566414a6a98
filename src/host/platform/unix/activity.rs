//! What `/proc` tells of a program and its children. Other systems than Linux tell nothing.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use crate::host::platform::{Activity, Thread};

/// One that is still growing is not followed for ever.
const LARGEST_FAMILY: usize = 2000;

/// What `activity` needs in order to watch the calling thread.
pub fn this_thread() -> Option<PathBuf> {
    fs::canonicalize("/proc/thread-self").ok()
}

/// Of a program, and of the thread of ours that carries its answers.
pub fn activity(child: &Child, carrier: Option<&PathBuf>) -> Activity {
    let leader = Pid::from_child(child);
    let mut activity = Activity::default();
    for process in family(leader) {
        let id = process.as_raw_nonzero().get();
        let Some(stat) = Stat::read(Path::new(&format!("/proc/{id}"))) else { continue };
        let threads = Vec::from_iter(threads(process).iter().filter_map(|it| read_thread(it)));
        // The threads' own times are finer, but leave out the threads that have ended.
        let of_threads: Duration = threads.iter().map(|(_, thread)| thread.on_a_core).sum();
        activity.processor_time += stat.own_time.max(of_threads) + stat.ended_childrens_time;
        activity.resident_bytes += stat.resident_bytes;
        activity.threads.extend(threads);
        activity.processes.push(id);
        if stat.group != leader.as_raw_nonzero().get() {
            activity.detached.push(id);
        }
    }
    activity.threads.extend(carrier.and_then(|carrier| read_thread(carrier)));
    activity
}

/// The `stat` file of a process or a thread.
struct Stat {
    is_busy: bool,
    group: i32,
    own_time: Duration,
    ended_childrens_time: Duration,
    resident_bytes: u64,
    /// In ticks since the computer started.
    start: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        // A program chooses its own name, which need not be UTF-8.
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The name is in brackets, and is the second field as proc_pid_stat(5) numbers them.
        let fields = Vec::from_iter(text.rsplit_once(") ")?.1.split(' '));
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let time = |ticks: u64| Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        Some(Self {
            // R is running, and D is waiting for a disk.
            is_busy: ["R", "D"].contains(fields.first()?),
            group: field(5)?.try_into().ok()?,
            own_time: time(field(14)? + field(15)?),
            ended_childrens_time: time(field(16)? + field(17)?),
            resident_bytes: field(24)? * page_size() as u64,
            start: field(22)?,
        })
    }
}

/// Whether a process is known to have started before another.
pub(super) fn is_older(one: Pid, other: Pid) -> bool {
    let start = |id: Pid| Stat::read(Path::new(&format!("/proc/{}", id.as_raw_nonzero())));
    match [one, other].map(start) {
        [Some(one), Some(other)] => one.start < other.start,
        // The other has ended, and so has its game.
        [_, other] => other.is_none(),
    }
}

/// A thread's id and what it has been doing, from its folder.
fn read_thread(folder: &Path) -> Option<(u32, Thread)> {
    let id = folder.file_name()?.to_str()?.parse().ok()?;
    let is_busy = Stat::read(folder)?.is_busy;
    let schedstat = fs::read_to_string(folder.join("schedstat")).ok()?;
    let mut nanoseconds = schedstat.split(' ');
    let on_a_core = Duration::from_nanos(nanoseconds.next()?.parse().ok()?);
    let waiting_for_a_core = Duration::from_nanos(nanoseconds.next()?.parse().ok()?);
    Some((id, Thread { is_busy, on_a_core, waiting_for_a_core }))
}

/// A process and its descendants. Without Linux's `/proc`, it is alone.
pub(super) fn family(leader: Pid) -> Vec<Pid> {
    let mut family = vec![leader];
    let mut visited = 0;
    while let Some(&parent) = family.get(visited)
        && family.len() < LARGEST_FAMILY
    {
        family.extend(children(parent));
        visited += 1;
    }
    family
}

pub(super) fn children(parent: Pid) -> Vec<Pid> {
    threads(parent).iter().flat_map(|thread| children_of_thread(thread)).collect()
}

pub(super) fn children_of_thread(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}

fn threads(process: Pid) -> Vec<PathBuf> {
    match fs::read_dir(format!("/proc/{}/task", process.as_raw_nonzero())) {
        Ok(threads) => threads.flatten().map(|thread| thread.path()).collect(),
        Err(_) => Vec::new(),
    }
}
