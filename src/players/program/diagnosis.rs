//! A bot's fault in words, with its likely cause.

use std::io::{self, ErrorKind};
use std::process::ExitStatus;

use super::codingame::{Attempt, Coordinates};
use super::fault::{Afterwards, Fault};
use super::{Program, Protocol};
use crate::game::{Game, IllegalMove, Variant};
use crate::platform;
use crate::record::Termination::{Crash, Timeout};
use crate::record::{Cause, Forfeit, Termination};
use crate::words::{fit, printable};

const DEBUG_TEXT: &str = "debug text on stdout; print it to stderr instead";

/// All that is known when a bot fails.
pub struct Scene<'a> {
    pub program: &'a Program,
    pub game: &'a Game,
    pub attempts: &'a [Attempt],
    pub stderr: &'a str,
}

fn forfeit(termination: Termination, fault: &str, likely_cause: &str) -> Forfeit {
    Forfeit { likely_cause: Some(likely_cause.into()), ..Forfeit::new(termination, fault.into()) }
}

fn quoted(reply: &str) -> String {
    format!("\"{}\"", fit(&printable(reply.trim()), 60))
}

impl Scene<'_> {
    pub fn explain(&self, fault: Fault) -> Forfeit {
        match fault {
            Fault::CannotStart(error) => self.cannot_start(&error),
            Fault::Ended(status) => self.ended(status),
            Fault::Late { limit, what, afterwards } => {
                let fault = format!("it gave no {what} within {limit:?}");
                forfeit(Timeout, &fault, self.why_late(afterwards))
            }
            Fault::NotReading => {
                forfeit(Timeout, "it let its input fill up", "it must read every line of each turn")
            }
            Fault::TooLong => {
                forfeit(Termination::IllegalMove, "it wrote a line of over 4 KiB", DEBUG_TEXT)
            }
            Fault::Unreadable(reply) => {
                let fault = format!("it wrote {}, which is no move", quoted(&reply));
                forfeit(Termination::IllegalMove, &fault, &self.why_unreadable(&reply))
            }
            Fault::Illegal { reply, why } => self.illegal(&reply, why),
        }
    }

    fn cannot_start(&self, error: &io::Error) -> Forfeit {
        let name = fit(&printable(&self.program.words[0]), 60);
        if platform::is_shortage(error) {
            let shortage = format!("this computer has no room to start {name}: {error}");
            return Forfeit::because(Crash, Cause::Shortage(shortage));
        }
        if let Some(folder) = &self.program.folder
            && !folder.is_dir()
        {
            let fault = printable(&format!("its folder {} doesn't exist", folder.display()));
            return forfeit(Crash, &fault, "a slip in the roster");
        }
        let exists = self.program.file().is_some_and(|file| file.is_file());
        match error.kind() {
            ErrorKind::NotFound if exists => forfeit(
                Crash,
                &format!("the program on the #! line of {name} doesn't exist"),
                "a slip in that line, or Windows line ends in the file",
            ),
            ErrorKind::NotFound => forfeit(
                Crash,
                &format!("{name} doesn't exist"),
                "a slip in its name, or it isn't built; a program in this folder needs ./ before it",
            ),
            ErrorKind::PermissionDenied if exists => forfeit(
                Crash,
                &format!("{name} is not executable: it has no run bit"),
                "it needs chmod +x, or its interpreter before it, as in \"cmd:python3 bot.py\"",
            ),
            _ => forfeit(
                Crash,
                &format!("{name} can't be run: {error}"),
                "it is no program for this machine, or a script with no #! line",
            ),
        }
    }

    fn ended(&self, status: Option<ExitStatus>) -> Forfeit {
        let fault = match status {
            Some(status) => format!("it ended ({status}) before it answered"),
            None => "it closed its output before it answered".to_owned(),
        };
        let variant = self.game.variant();
        let likely_cause = if status.is_some_and(|status| status.success()) {
            "it must loop, and answer every turn until it is stopped"
        } else if variant != Variant::CLASSIC && self.stderr.to_lowercase().contains("index") {
            &format!(
                "a crash, perhaps because it is written for another variant than {variant}; see its stderr"
            )
        } else {
            "a crash; see its stderr"
        };
        forfeit(Crash, &fault, likely_cause)
    }

    fn why_late(&self, afterwards: Afterwards) -> &'static str {
        let has_moved = !self.attempts.is_empty();
        match (afterwards, self.program.protocol) {
            (Afterwards::Answered, _) => "it is too slow: its answer came soon after",
            (Afterwards::Flushed, _) => {
                "its output is never flushed: the answer came only when it ended; end it with a newline, and flush"
            }
            (Afterwards::Nothing, _) if has_moved => "it is stuck, or far too slow",
            (Afterwards::Nothing, Protocol::CodinGame) => {
                "its output is never flushed, it waits for more input than a turn has, it is far too slow, or it speaks st3p"
            }
            (Afterwards::Nothing, Protocol::St3p) => {
                "its output is never flushed, it is far too slow, or it doesn't speak st3p"
            }
        }
    }

    fn why_unreadable(&self, reply: &str) -> String {
        let is_short = reply.trim().len() <= "(14, 14)".len();
        if self.program.protocol == Protocol::St3p {
            "a move is written as \"best c3\"".into()
        } else if is_short && reply.contains(|c: char| c.is_ascii_digit()) {
            format!(
                "a move is a row and a column with a space between, such as \"0 2\"; or {DEBUG_TEXT}"
            )
        } else {
            DEBUG_TEXT.into()
        }
    }

    fn illegal(&self, reply: &str, why: IllegalMove) -> Forfeit {
        let slips = self.slips();
        let is_echo = Coordinates::parse(reply) == Some(Coordinates::of_last_move(self.game));
        // A slip that fits just one reply may be chance.
        if is_echo && (self.attempts.len() < 2 || slips.is_empty()) {
            let fault =
                format!("it answered {}, which is the line that it had just read", quoted(reply));
            return forfeit(Termination::IllegalMove, &fault, DEBUG_TEXT);
        }
        let variant = self.game.variant();
        let wrong_variant = format!("it is written for the wrong variant; this game is {variant}");
        let keeps_to_nine = self.attempts.len() > 1
            && self.attempts.iter().all(|it| it.written.row < 3 && it.written.column < 3);
        let likely_cause = if keeps_to_nine && !variant.is_three_by_three() {
            wrong_variant
        } else if !slips.is_empty() {
            slips.join(", or ")
        } else if why == IllegalMove::Taken {
            "it has lost track of the board, or it prints more than one line a turn".into()
        } else {
            wrong_variant
        };
        let fault = format!("it answered {}, but {why}", quoted(reply));
        forfeit(Termination::IllegalMove, &fault, &likely_cause)
    }

    /// The usual slips that would explain all of the game's replies.
    fn slips(&self) -> Vec<&'static str> {
        let mut slips = Vec::new();
        if self.would_all_be_legal(|Coordinates { row, column }| Coordinates {
            row: row.saturating_sub(1),
            column: column.saturating_sub(1),
        }) {
            slips.push("it is counting from 1, not from 0");
        }
        if self.would_all_be_legal(|it| Coordinates { row: it.column, column: it.row }) {
            slips.push("it has row and column swapped");
        }
        slips
    }

    fn would_all_be_legal(&self, mend: fn(Coordinates) -> Coordinates) -> bool {
        let is_mended = |attempt: &Attempt| {
            mend(attempt.written).cell().is_some_and(|cell| attempt.legal.contains(cell))
        };
        !self.attempts.is_empty() && self.attempts.iter().all(is_mended)
    }
}
