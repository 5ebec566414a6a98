//! Why a program ended before it answered.

use std::fs;
use std::process::ExitStatus;

use super::crash::{error_line, missing_module};
use super::{SANDBOX, Scene, is_denied};
use crate::game::Variant;
use crate::host::program::submission::NOT_FOUND;
use crate::record::Forfeit;
use crate::record::Termination::Crash;

/// How the stand-in that Windows has for a missing Python ends. So does cmd, for any missing command.
const NOT_INSTALLED: i32 = 9009;

impl Scene<'_> {
    pub(super) fn ended(&self, status: Option<ExitStatus>) -> Forfeit {
        let mut fault = match status {
            Some(status) => format!("it ended ({status}) before it answered"),
            None => "it closed its output before it answered".to_owned(),
        };
        let error = error_line(self.stderr);
        if let Some(error) = &error {
            fault += &format!(": {error}");
        }
        // Earlier lines may be debug text, or an error that it got over.
        let last_words = error.as_deref().or(self.stderr.lines().last()).unwrap_or_default();
        let doubt = self.what_the_computer_may_lack(status, last_words);
        Forfeit {
            is_in_doubt: doubt.is_some(),
            likely_cause: doubt.or_else(|| self.why_it_ended(status, last_words)),
            ..Forfeit::new(Crash, fault)
        }
    }

    /// A likely cause that may be no fault of its author's.
    fn what_the_computer_may_lack(
        &self,
        status: Option<ExitStatus>,
        last_words: &str,
    ) -> Option<String> {
        let program = &self.launch.program;
        if let Some(name) = missing_module(last_words) {
            let mut files = fs::read_dir(program.folder.path()).into_iter().flatten().flatten();
            if files.any(|file| file.file_name().eq_ignore_ascii_case(format!("{name}.py"))) {
                return Some(format!(
                    "{name}.py has other capitals in its name, which only Linux minds"
                ));
            }
            // A starter's own, or one that is named by its path, was to be handed in.
            if name != "rules" && !name.contains(['/', '\\']) {
                return Some(format!(
                    "{name} is not installed on this computer, or is not where the bot looks"
                ));
            }
        }
        let is_there = program.file().is_none_or(|file| file.exists());
        let cause = if self.slip_in_the_command().is_some() {
            return None;
        } else if status.and_then(|status| status.code()) == Some(NOT_FOUND) && is_there {
            "a command that it needs is not installed on this computer"
        } else if last_words.starts_with("SyntaxError: f-string") {
            "it may be written for a newer Python"
        } else if last_words.contains("attempted relative import") {
            "it is a package, and needs a bot.toml with run = \"python3 -m ...\""
        } else {
            return None;
        };
        Some(cause.to_owned())
    }

    /// No cause is better than a wrong one.
    fn why_it_ended(&self, status: Option<ExitStatus>, last_words: &str) -> Option<String> {
        let variant = self.game.variant();
        let said = |words: &[&str]| words.iter().any(|it| last_words.contains(it));
        let is_in_sandbox = self.launch.confinement.is_sandbox();
        let is_out_of_range = said(&["IndexError", "IndexOutOfBounds", "index out of bounds"]);
        let cause = if let Some(slip) = self.slip_in_the_command() {
            slip
        } else if status.and_then(|status| status.code()) == Some(NOT_INSTALLED) {
            "a command that it needs is not installed; for Python, try python3 or py"
        } else if status.is_some_and(|status| status.success()) {
            "it must loop, and answer every turn until it is stopped"
        } else if ["OutOfMemoryError", "heap out of memory"]
            .iter()
            .any(|it| self.stderr.contains(it))
        {
            "it ran out of memory; a heap gets half of the limit"
        } else if is_in_sandbox && is_denied(last_words) {
            SANDBOX
        } else if is_in_sandbox && said(&["No such file", "No module named", "Cannot find module"])
        {
            "it needs a file that was not handed in, or that its copy leaves out, as it does links, hidden files and Python environments"
        } else if is_out_of_range && self.attempts.len() <= 1 && self.is_past_three_by_three() {
            &format!("it is written for another variant than {variant}")
        } else if error_line(self.stderr).is_none() {
            "a crash; see its stderr"
        } else {
            return None;
        };
        Some(cause.to_owned())
    }

    /// Whether the move that it has just heard of would be off the classic board.
    fn is_past_three_by_three(&self) -> bool {
        self.game.last_move().is_some_and(|cell| !Variant::CLASSIC.contains(cell))
    }
}
