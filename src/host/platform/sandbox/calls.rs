//! The system calls that reach past Landlock. seccomp can't see a path, so a call that takes one is
//! stopped wherever it points.
#![allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some machines")]

use std::collections::BTreeMap;
use std::{env, process};

use libc::{c_int, c_long};
use seccompiler::SeccompCmpOp::{self, Eq, Gt, Lt, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCondition,
    SeccompFilter, SeccompRule, apply_filter, sock_filter,
};

/// Whether Landlock keeps signals within the sandbox, as it does from Linux 6.12.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signals {
    Scoped,
    Open,
}

const DENIED: &[c_long] = &[
    // The network, and the sockets of other programs.
    libc::SYS_socket,
    libc::SYS_bind,
    libc::SYS_connect,
    libc::SYS_listen,
    // What is known of a file, apart from its content.
    libc::SYS_fchmodat,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_truncate,
    // What outlives a process, and is shared by all of a user's.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_inotify_init1,
    libc::SYS_fanotify_init,
    // Other processes, and ways out of the referee's sight.
    libc::SYS_ioprio_set,
    libc::SYS_ptrace,
    libc::SYS_unshare,
    libc::SYS_setns,
    libc::SYS_timer_create,
    // Their older forms.
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_inotify_init,
];

/// Their first argument is a process, where 0 is the caller.
const ONLY_ON_ITSELF: [c_long; 5] = [
    libc::SYS_prlimit64,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
];

/// The calls that send a signal, each with the place of the argument that says which.
const SIGNALLING: [(c_long, u8); 6] = [
    (libc::SYS_kill, 1),
    (libc::SYS_tkill, 1),
    (libc::SYS_tgkill, 2),
    (libc::SYS_rt_sigqueueinfo, 1),
    (libc::SYS_rt_tgsigqueueinfo, 2),
    (libc::SYS_pidfd_send_signal, 1),
];

/// A filter can't see what these ask for. Libraries do without them where they seem to be missing.
const MISSING: [c_long; 3] = [libc::SYS_io_uring_setup, libc::SYS_openat2, libc::SYS_clone3];

/// Every call from `fchmodat2` on seems to be missing too. That takes in those not yet invented, and
/// the second set of numbers that x86-64 has.
const FIRST_NEWER_CALL: u32 = 452;

/// These succeed and do nothing, since ordinary tools give up if they fail. The last two keep all of a
/// bot's processes in one group, to be paused and killed together.
const IGNORED: [c_long; 4] =
    [libc::SYS_fchmod, libc::SYS_fchown, libc::SYS_setsid, libc::SYS_setpgid];

/// The requests of `ioctl` that concern terminals and pipes. The others can change any readable file.
const TERMINAL_REQUESTS: [c_int; 2] = [0x5400, 0x54ff];
/// libc has no names for these.
const F_SETSIG: c_int = 10;
const F_SETOWN_EX: c_int = 15;

/// One argument of a call, by its place, compared with a value.
struct Test(u8, SeccompCmpOp, c_int);

#[derive(Default)]
struct Calls(BTreeMap<i64, Vec<SeccompRule>>);

/// It holds for the calling thread, and for all that this starts.
pub fn restrict(signals: Signals) -> Result<(), Error> {
    // Where two filters give an error, the later one's is returned.
    denied()?.answer_with(libc::EPERM)?;
    ignored(signals)?.answer_with(0)?;
    Calls::always(&MISSING).answer_with(libc::ENOSYS)?;
    apply_filter(&newer_calls_are_missing())
}

fn denied() -> Result<Calls, BackendError> {
    let mut calls = Calls::always(DENIED);
    for call in ONLY_ON_ITSELF {
        calls.add(call, [Test(0, Ne, 0)])?;
    }
    // Its first argument says whether a process, a group or a user is meant.
    calls.add(libc::SYS_setpriority, [Test(0, Ne, 0)])?;
    calls.add(libc::SYS_setpriority, [Test(1, Ne, 0)])?;
    // One of a pair of datagram sockets can still send to any named socket. A raw one is the same.
    for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        calls.add(libc::SYS_socketpair, [Test(1, MaskedEq(0xf), kind)])?;
    }
    calls.add(libc::SYS_socketpair, [Test(0, Ne, libc::AF_UNIX)])?;
    let [first, last] = TERMINAL_REQUESTS;
    calls.add(libc::SYS_ioctl, [Test(1, Lt, first)])?;
    calls.add(libc::SYS_ioctl, [Test(1, Gt, last)])?;
    // These have the kernel signal another process, or make it wait.
    for command in [libc::F_SETOWN, F_SETOWN_EX, F_SETSIG, libc::F_SETLEASE] {
        calls.add(libc::SYS_fcntl, [Test(1, Eq, command)])?;
    }
    // It would let a bot think on its opponent's turn.
    for (call, place) in SIGNALLING {
        calls.add(call, [Test(place, Eq, libc::SIGCONT)])?;
    }
    for flag in [libc::CLONE_PARENT, libc::CLONE_NEWUSER] {
        calls.add(libc::SYS_clone, [Test(0, MaskedEq(flag as u64), flag)])?;
    }
    for option in [libc::PR_SET_DUMPABLE, libc::PR_SET_CHILD_SUBREAPER] {
        calls.add(libc::SYS_prctl, [Test(0, Eq, option)])?;
    }
    // Its other modes can take room that the limit on a file's size doesn't count.
    calls.add(libc::SYS_fallocate, [Test(1, Ne, 0)])?;
    // Before Linux 6.2, Landlock lets a file be emptied by opening it without asking to write.
    for flags in [libc::O_RDONLY | libc::O_TRUNC, libc::O_ACCMODE | libc::O_TRUNC] {
        let mask = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        #[cfg(target_arch = "x86_64")]
        calls.add(libc::SYS_open, [Test(1, mask.clone(), flags)])?;
        calls.add(libc::SYS_openat, [Test(2, mask, flags)])?;
    }
    Ok(calls)
}

fn ignored(signals: Signals) -> Result<Calls, BackendError> {
    let mut calls = Calls::always(&IGNORED);
    // With no path it sets the dates of an open file, as `touch` does.
    calls.add(libc::SYS_utimensat, [Test(1, Eq, 0)])?;
    // As `chmod +x` asks. Every file in a game's copy can be run anyway.
    let runnable = |place| Test(place, MaskedEq(0o722), 0o700);
    calls.add(libc::SYS_fchmodat, [runnable(2)])?;
    #[cfg(target_arch = "x86_64")]
    calls.add(libc::SYS_chmod, [runnable(1)])?;
    // A child that seems to have a group of its own would signal the whole bot, as `timeout` does.
    let own = process::id() as c_int;
    for group in [0, -own] {
        calls.add(libc::SYS_kill, [Test(0, Eq, group)])?;
    }
    if signals == Signals::Open {
        for (call, _) in SIGNALLING {
            // Only the bot's first process can be told from a stranger.
            calls.add(call, [Test(0, Ne, own)])?;
        }
        // Its first argument is no process id.
        calls.0.insert(libc::SYS_pidfd_send_signal.into(), Vec::new());
    }
    Ok(calls)
}

impl Calls {
    fn always(calls: &[c_long]) -> Self {
        Self(calls.iter().map(|&call| (call.into(), Vec::new())).collect())
    }

    /// Adds the uses of a call that pass all these tests.
    fn add(
        &mut self,
        call: c_long,
        tests: impl IntoIterator<Item = Test>,
    ) -> Result<(), BackendError> {
        let mut conditions = Vec::new();
        for Test(place, comparison, value) in tests {
            let value = value.cast_unsigned().into();
            conditions.push(SeccompCondition::new(
                place,
                SeccompCmpArgLen::Dword,
                comparison,
                value,
            )?);
        }
        self.0.entry(call.into()).or_default().push(SeccompRule::new(conditions)?);
        Ok(())
    }

    fn answer_with(self, error_number: c_int) -> Result<(), Error> {
        let answer = SeccompAction::Errno(error_number.cast_unsigned());
        let machine = env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(self.0, SeccompAction::Allow, answer, machine)?;
        apply_filter(&BpfProgram::try_from(filter)?)
    }
}

/// seccompiler has no rule for a range of calls.
fn newer_calls_are_missing() -> [sock_filter; 4] {
    let step = |code: u32, k: u32| sock_filter { code: code as u16, jt: 0, jf: 0, k };
    let is_newer = step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_NEWER_CALL);
    [
        // Load the call's number.
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0),
        sock_filter { jf: 1, ..is_newer },
        step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS.cast_unsigned()),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW),
    ]
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;
    use std::thread;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[test]
    fn where_landlock_leaves_signals_open_none_reaches_a_stranger() {
        let mut stranger = Command::new("sleep").arg("60").spawn().unwrap();
        let id = Pid::from_child(&stranger);
        let confined = thread::spawn(move || {
            restrict(Signals::Open).unwrap();
            kill_process(id, Signal::KILL)
        });
        confined.join().unwrap().unwrap();
        kill_process(id, Signal::TERM).unwrap();
        assert_eq!(stranger.wait().unwrap().signal(), Some(libc::SIGTERM));
    }
}
