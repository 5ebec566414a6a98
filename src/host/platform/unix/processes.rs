//! Outside programs and their children.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::activity::{children, children_of_thread, family, is_older};
use super::watchdog::Watchdog;

/// The first process of a group.
pub type Leader = Child;

/// The groups that are running. `None` once the program is ending, when no more may start.
static GROUPS: Mutex<Option<Vec<Pid>>> = Mutex::new(Some(Vec::new()));

/// The children that this process had before it started any, such as a shell's `>(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

static WATCHDOG: LazyLock<Watchdog> = LazyLock::new(Watchdog::start);

fn groups() -> MutexGuard<'static, Option<Vec<Pid>>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Only Windows adds an ending to a program's name, or looks for a bare name in its folder.
pub fn program_at(_: &Path) -> Option<PathBuf> {
    None
}

/// What to start for a name that is left to `PATH`.
pub fn program_on_path(name: &str) -> io::Result<OsString> {
    Ok(name.into())
}

/// Starts a program in a process group of its own. Writing to it never blocks.
pub fn spawn_group(mut command: Command) -> io::Result<Leader> {
    INHERITED.get_or_init(|| {
        // Orphans then become ours, so that even one that has left its group can be found and killed.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        LazyLock::force(&WATCHDOG);
        children(process::getpid())
    });

    let mut groups = groups();
    let groups = groups.as_mut().ok_or(io::ErrorKind::Interrupted)?;
    let child = command.process_group(0).spawn()?;
    groups.push(Pid::from_child(&child));
    WATCHDOG.watch(Pid::from_child(&child));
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
        WATCHDOG.forget(leader);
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
            WATCHDOG.forget(group);
        }
        kill_strays(&[]);
    }
}

/// Kills the adopted orphans that can belong to none of these groups, and reaps those that have died.
/// One that has left its group may be the helper of any program that started before it.
fn kill_strays(groups: &[Pid]) {
    let Some(inherited) = INHERITED.get() else { return };
    // The main thread is the one that adopts.
    let main_thread = PathBuf::from(format!("/proc/self/task/{}", std::process::id()));
    for orphan in children_of_thread(&main_thread) {
        if !inherited.contains(&orphan)
            && !groups.contains(&orphan)
            && process::getpgid(Some(orphan)) != Ok(process::getpgrp())
            && groups.iter().all(|&leader| is_older(orphan, leader))
        {
            kill_family(orphan);
            let _ = process::waitpid(Some(orphan), WaitOptions::NOHANG);
        }
    }
}

/// Stops a program, with its group and the children that have left that.
pub fn pause_group(leader: &Child, detached: &[i32]) {
    signal_all(leader, detached, Signal::STOP);
}

pub fn resume_group(leader: &Child, detached: &[i32]) {
    signal_all(leader, detached, Signal::CONT);
}

fn signal_all(leader: &Child, detached: &[i32], signal: Signal) {
    let _ = process::kill_process_group(Pid::from_child(leader), signal);
    for child in detached.iter().copied().filter_map(Pid::from_raw) {
        let _ = process::kill_process(child, signal);
    }
}

/// Whether some of what was written to a program is still in the pipe. Only Linux tells.
pub fn has_unread_input(stdin: &ChildStdin) -> bool {
    rustix::io::ioctl_fionread(stdin).is_ok_and(|bytes| bytes > 0)
}

/// How many files this process may have open.
pub fn most_open_files() -> Option<u64> {
    process::getrlimit(process::Resource::Nofile).current
}

/// How many bytes of address space this process may have.
pub fn most_address_space() -> Option<u64> {
    process::getrlimit(process::Resource::As).current
}

/// glibc sets 64 MiB aside for each thread while it can, which may leave nothing of a small limit
/// on address space. It can only be told not to as a program starts, so this starts it again.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn restart_if_cramped() {
    use std::env;

    const ARENAS: &str = "MALLOC_ARENA_MAX";
    if most_address_space().is_some_and(|bytes| bytes < 1 << 30)
        && env::var_os(ARENAS).is_none()
        && let Ok(program) = env::current_exe()
    {
        let _ = Command::new(program).args(env::args_os().skip(1)).env(ARENAS, "1").exec();
    }
}

/// Whether the machine has run out of something, which is no fault of the program being started.
pub fn is_shortage(error: &io::Error) -> bool {
    Errno::from_io_error(error)
        .is_some_and(|it| [Errno::MFILE, Errno::NFILE, Errno::AGAIN, Errno::NOMEM].contains(&it))
}

fn kill_family(leader: Pid) {
    let family = family(leader);
    let _ = process::kill_process_group(leader, Signal::KILL);
    for member in family {
        let _ = process::kill_process(member, Signal::KILL);
    }
}
