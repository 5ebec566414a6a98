//! Python's name on Windows. There `python3` is often missing, or only opens the Store.

use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::host::platform;

/// What starters, submissions and the manual call it.
pub(super) const USUAL: &str = "python3";

static FOUND: OnceLock<Option<&str>> = OnceLock::new();

/// The first of its names that runs Python 3.
pub(super) fn find() -> Option<&'static str> {
    *FOUND.get_or_init(|| [USUAL, "python", "py"].into_iter().find(|name| is_python_3(name)))
}

fn is_python_3(name: &str) -> bool {
    let Ok(program) = platform::program_on_path(name) else { return false };
    // Python 2 has no -I.
    let mut trial = Command::new(program);
    trial.args(["-I", "-c", "pass"]).stdin(Stdio::null());
    trial.output().is_ok_and(|output| output.status.success())
}

/// What to tell the user, if bots have been run under another name.
pub fn python_notice() -> Option<String> {
    let name = FOUND.get()?.filter(|&name| name != USUAL)?;
    Some(format!("{USUAL} doesn't run on this computer, so {name} was used in its place"))
}
