//! Outside programs and their children. Each program is in a job object, which Windows empties
//! even if this program is killed.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};

use crate::host::platform::Activity;

/// With a hidden console of its own, a bot neither hears our Ctrl-C nor changes our screen.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

type Job = Mutex<Box<dyn ChildWrapper>>;

/// The jobs that are running. `None` once the program is ending, when no more may start.
static JOBS: Mutex<Option<Vec<Weak<Job>>>> = Mutex::new(Some(Vec::new()));

/// The first process of a job.
pub struct Leader {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
    job: Arc<Job>,
}

impl Leader {
    /// How it has ended, even if its children live on.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        locked(&self.job).inner_mut().try_wait()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The program that a path stands for, with or without its ending.
pub fn program_at(path: &Path) -> Option<PathBuf> {
    let files = [".exe", ".bat", ".cmd", ""]
        .map(|ending| PathBuf::from(OsString::from_iter([path.as_os_str(), ending.as_ref()])));
    files.into_iter().find(|file| file.extension().is_some() && file.is_file())
}

/// What to start for a name that is left to `PATH`. `Command` would look beside this program first.
pub fn program_on_path(name: &str) -> io::Result<OsString> {
    Ok(which::which(name).or(Err(ErrorKind::NotFound))?.into())
}

/// Starts a program in a job of its own. Its pipes hold 64 KiB, which is over 60 turns of gomoku,
/// so writing to one that still answers doesn't block.
pub fn spawn_group(command: Command) -> io::Result<Leader> {
    let mut jobs = locked(&JOBS);
    let jobs = jobs.as_mut().ok_or(ErrorKind::Interrupted)?;
    let mut command = CommandWrap::from(command);
    command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(KillOnDrop).wrap(JobObject);
    let mut child = command.spawn()?;
    let leader = Leader {
        stdin: child.stdin().take(),
        stdout: child.stdout().take(),
        stderr: child.stderr().take(),
        job: Arc::new(Mutex::new(child)),
    };
    jobs.retain(|job| job.strong_count() > 0);
    jobs.push(Arc::downgrade(&leader.job));
    Ok(leader)
}

/// Kills a program with all its children. It waits, since a folder in use can't be removed.
pub fn kill_group(leader: &mut Leader) {
    let _ = locked(&leader.job).kill();
}

pub fn kill_all_groups() {
    let jobs = locked(&JOBS).take().unwrap_or_default();
    for job in jobs.iter().filter_map(Weak::upgrade) {
        let _ = locked(&job).kill();
    }
}

pub fn is_shortage(error: &io::Error) -> bool {
    error.kind() == ErrorKind::OutOfMemory
}

// The rest is what only Unix tells or does.

pub fn pause_group(_: &Leader, _: &[i32]) {}

pub fn resume_group(_: &Leader, _: &[i32]) {}

pub fn has_unread_input(_: &ChildStdin) -> bool {
    false
}

pub fn most_open_files() -> Option<u64> {
    None
}

pub fn most_address_space() -> Option<u64> {
    None
}

pub fn this_thread() -> Option<PathBuf> {
    None
}

pub fn activity(_: &Leader, _: Option<&PathBuf>) -> Activity {
    Activity::default()
}

pub fn proportional_memory(_: &[i32]) -> Option<u64> {
    None
}

pub fn nameless_files(_: &[i32]) -> crate::host::platform::NamelessFiles {
    Default::default()
}

/// A job ends with the program that made it.
pub fn watch_if_asked() -> Option<u8> {
    None
}
