//! Outside programs and their children, on Unix.

use std::fs;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::{Activity, Thread};

/// The groups that are running. `None` once the program is ending, when no more may start.
static GROUPS: Mutex<Option<Vec<Pid>>> = Mutex::new(Some(Vec::new()));

/// The children that this process had before it started any, such as a shell's `>(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

fn groups() -> MutexGuard<'static, Option<Vec<Pid>>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a program in a process group of its own. Writing to it never blocks.
pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
    INHERITED.get_or_init(|| {
        // Orphans then become ours, so that even one that has left its group can be found and killed.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        children(process::getpid())
    });

    let mut groups = groups();
    let groups = groups.as_mut().ok_or(io::ErrorKind::Interrupted)?;
    let child = command.process_group(0).spawn()?;
    groups.push(Pid::from_child(&child));
    if let Some(stdin) = &child.stdin {
        rustix::io::ioctl_fionbio(stdin, true)?;
    }
    Ok(child)
}

/// Kills a program with all its children. SIGKILL, because a bot may ignore anything gentler.
pub fn kill_group(child: &mut Child) {
    let leader = Pid::from_child(child);
    if let Some(groups) = groups().as_mut()
        && let Some(place) = groups.iter().position(|&group| group == leader)
    {
        kill_family(groups.swap_remove(place));
    }
    let _ = child.wait();
    while process::waitpgid(leader, WaitOptions::empty()).is_ok() {}
    if let Some(groups) = groups().as_ref() {
        kill_strays(groups);
    }
}

/// Kills every program that was started, and whatever they have left behind.
pub fn kill_all_groups() {
    if let Some(groups) = groups().take() {
        for group in groups {
            kill_family(group);
        }
        kill_strays(&[]);
    }
}

/// Kills the adopted orphans that are in none of these groups, and reaps those that have died.
fn kill_strays(groups: &[Pid]) {
    let Some(inherited) = INHERITED.get() else { return };
    // The main thread is the one that adopts.
    let main_thread = PathBuf::from(format!("/proc/self/task/{}", std::process::id()));
    for orphan in children_of_thread(&main_thread) {
        let belongs = |group| group == process::getpgrp() || groups.contains(&group);
        if !inherited.contains(&orphan)
            && !groups.contains(&orphan)
            && !process::getpgid(Some(orphan)).is_ok_and(belongs)
        {
            kill_family(orphan);
            let _ = process::waitpid(Some(orphan), WaitOptions::NOHANG);
        }
    }
}

/// How many files this process may have open.
pub fn most_open_files() -> Option<u64> {
    process::getrlimit(process::Resource::Nofile).current
}

/// How many bytes of address space this process may have.
pub fn most_address_space() -> Option<u64> {
    process::getrlimit(process::Resource::As).current
}

/// Whether the machine has run out of something, which is no fault of the program being started.
pub fn is_shortage(error: &io::Error) -> bool {
    Errno::from_io_error(error)
        .is_some_and(|it| [Errno::MFILE, Errno::NFILE, Errno::AGAIN, Errno::NOMEM].contains(&it))
}

/// What `activity` needs in order to watch the calling thread.
pub fn this_thread() -> Option<PathBuf> {
    fs::canonicalize("/proc/thread-self").ok()
}

fn kill_family(leader: Pid) {
    let family = family(leader);
    let _ = process::kill_process_group(leader, Signal::KILL);
    for member in family {
        let _ = process::kill_process(member, Signal::KILL);
    }
}

/// Of a program, and of the thread of ours that carries its answers.
pub fn activity(child: &Child, carrier: Option<&PathBuf>) -> Activity {
    let mut folders = Vec::from_iter(family(Pid::from_child(child)).into_iter().flat_map(threads));
    if let Some(carrier) = carrier {
        folders.push(carrier.clone());
    }
    folders.iter().filter_map(|folder| read_thread(folder)).collect()
}

/// A thread's id and what it has been doing, from its folder in `/proc`.
fn read_thread(folder: &Path) -> Option<(u32, Thread)> {
    let id = folder.file_name()?.to_str()?.parse().ok()?;
    // The state follows the name, which is in brackets: R is running, and D is waiting for a disk.
    let stat = fs::read_to_string(folder.join("stat")).ok()?;
    let is_busy = stat.rsplit_once(") ")?.1.starts_with(['R', 'D']);
    let schedstat = fs::read_to_string(folder.join("schedstat")).ok()?;
    let mut nanoseconds = schedstat.split(' ');
    let on_a_core = Duration::from_nanos(nanoseconds.next()?.parse().ok()?);
    let waiting_for_a_core = Duration::from_nanos(nanoseconds.next()?.parse().ok()?);
    Some((id, Thread { is_busy, on_a_core, waiting_for_a_core }))
}

/// A process and its descendants. Without Linux's `/proc`, it is alone.
fn family(leader: Pid) -> Vec<Pid> {
    let mut family = vec![leader];
    let mut visited = 0;
    while let Some(&parent) = family.get(visited) {
        family.extend(children(parent));
        visited += 1;
    }
    family
}

fn children(parent: Pid) -> Vec<Pid> {
    threads(parent).iter().flat_map(|thread| children_of_thread(thread)).collect()
}

fn children_of_thread(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}

fn threads(process: Pid) -> Vec<PathBuf> {
    match fs::read_dir(format!("/proc/{}/task", process.as_raw_nonzero())) {
        Ok(threads) => threads.flatten().map(|thread| thread.path()).collect(),
        Err(_) => Vec::new(),
    }
}
