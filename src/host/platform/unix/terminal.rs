//! Signals and the terminal.

use std::io::{self, IsTerminal};
use std::os::fd::AsRawFd;
use std::time::Duration;
use std::{env, thread};

use filedescriptor::{POLLIN, pollfd};
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use crate::host::platform::{Exit, STOPPED, Signal, stopped};

pub fn locale_is_utf8() -> bool {
    let mut settings = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(env::var);
    let locale = settings.find(|locale| !locale.is_empty()).unwrap_or_default();
    locale.to_lowercase().replace('-', "").contains("utf8")
}

/// Catches signals from now on. They wait until the result is called, which starts the thread that
/// hands them to `handle`.
pub fn catch_signals(mut handle: impl FnMut(Signal) + Send + 'static) -> io::Result<impl FnOnce()> {
    // crossterm holds a resize back after an unknown escape sequence, so take that signal too.
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ])?;
    let hand_on = move || {
        for number in &mut signals {
            handle(match number {
                SIGWINCH => Signal::Resized,
                SIGCONT => Signal::Continued,
                // A write past `ulimit -f` then fails as on a full disk, and kills nothing.
                SIGXFSZ => continue,
                _ => Signal::Stop(*STOPPED.get_or_init(|| Exit::Signal(number as u8))),
            });
        }
    };
    Ok(|| _ = thread::spawn(hand_on))
}

/// Calls `handle` once the terminal has closed. If the parent shell ignores SIGHUP no signal
/// comes, and crossterm only spins.
pub fn watch_for_hang_up(handle: impl FnOnce() + Send + 'static) {
    thread::spawn(|| {
        while io::stdin().is_terminal() {
            // The pause lets the input thread take what is readable.
            thread::sleep(Duration::from_millis(100));
            let stdin = pollfd { fd: io::stdin().as_raw_fd(), events: POLLIN, revents: 0 };
            let _ = filedescriptor::poll(&mut [stdin], None);
        }
        handle();
    });
}

/// Stops as Ctrl-Z does, until the program is in the foreground again or is told to end.
pub fn suspend() -> Option<Exit> {
    loop {
        // The whole group, or a wrapper script would keep the shell waiting.
        let _ = process::kill_current_process_group(process::Signal::TSTP);
        // Lets the signal thread see a SIGTERM that came meanwhile.
        thread::sleep(Duration::from_millis(50));
        let foreground = termios::tcgetpgrp(io::stdin());
        let in_background = foreground.is_ok_and(|group| group != process::getpgrp());
        if stopped().is_some() || !in_background {
            return stopped();
        }
    }
}

/// A word as it has to be typed in a shell.
pub fn quoted_for_shell(word: &str) -> String {
    shell_words::quote(word).into_owned()
}
