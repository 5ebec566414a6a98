//! Ctrl-C and the console.

use std::io;

use crate::host::platform::{Exit, STOPPED, Signal};

/// A console is written to in Unicode, whatever its code page.
pub fn locale_is_utf8() -> bool {
    true
}

/// Hands each Ctrl-C or Ctrl-Break to `handle`. Its thread starts at once, so the result does nothing.
pub fn catch_signals(mut handle: impl FnMut(Signal) + Send + 'static) -> io::Result<impl FnOnce()> {
    ctrlc::set_handler(move || handle(Signal::Stop(*STOPPED.get_or_init(|| Exit::CTRL_C))))
        .map_err(io::Error::other)?;
    Ok(|| ())
}

/// Windows itself ends the programs of a console that is closed.
pub fn watch_for_hang_up(_: impl FnOnce() + Send + 'static) {}

pub fn suspend() -> Option<Exit> {
    None
}

/// A word as it has to be typed. Only double quotes serve both cmd and PowerShell.
pub fn quoted_for_shell(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"\/:._-".contains(c);
    if word.chars().all(is_plain) {
        return word.to_owned();
    }
    // A backslash would escape the closing quote.
    format!("\"{}\"", word.trim_end_matches('\\'))
}
