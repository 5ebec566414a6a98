//! A bot's fault in words, with its likely cause.

mod crash;
mod ended;
mod unfit;

use std::io::{self, ErrorKind};
use std::time::Duration;

pub use unfit::explain_unfit;

use super::allowance::Excess;
use super::codingame::Attempt;
use super::coordinates::Coordinates;
use super::fault::{Afterwards, Fault};
use super::launch::Launch;
use crate::game::{Game, IllegalMove};
use crate::host::platform;
use crate::players::{Folder, Program, Protocol};
use crate::record::Termination::{self, Crash, Timeout};
use crate::record::{Cause, Forfeit};
use crate::words::{fit, printable, time_taken};

const DEBUG_TEXT: &str = "debug text on stdout; print it to stderr instead";
const NO_SHELL: &str = if cfg!(windows) {
    "there is no shell to read that command; put it in a .bat file, or name the program's folder"
} else {
    "there is no shell to read that command; put it in one, as in \"cmd:sh -c 'cd b && python3 bot.py'\", or name the program's folder"
};
const SANDBOX: &str =
    "the sandbox stopped it from reaching outside its own folder, or from changing a file's mode";
const LINE_ENDS: &str =
    "its #! line has a Windows line end (CRLF); save the file with Unix line ends (LF)";

/// All that is known when a bot fails.
pub struct Scene<'a> {
    pub launch: &'a Launch,
    pub game: &'a Game,
    pub attempts: &'a [Attempt],
    pub stderr: &'a str,
}

fn forfeit(termination: Termination, fault: &str, likely_cause: &str) -> Forfeit {
    Forfeit { likely_cause: Some(likely_cause.into()), ..Forfeit::new(termination, fault.into()) }
}

fn shortage(name: &str, error: &io::Error) -> Forfeit {
    Forfeit::because(
        Crash,
        Cause::Shortage(format!("this computer has no room to start {name}: {error}")),
    )
}

fn is_denied(said: &str) -> bool {
    ["Permission denied", "EACCES", "AccessDenied", "not permitted"]
        .iter()
        .any(|it| said.contains(it))
}

fn is_for_a_shell(command: &str) -> bool {
    ["cd", "source", "export"].contains(&command)
        || (command.contains('=') && !command.starts_with(['.', '/']))
}

fn needs_a_shell(program: &Program) -> bool {
    let is_syntax = |word: &String| {
        ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str()) || word.starts_with("*.")
    };
    is_for_a_shell(&program.words[0]) || program.words.iter().any(is_syntax)
}

/// Whether a line looks like a runtime's warning, or a library's name and version.
fn is_banner(line: &str) -> bool {
    let is_version =
        |word: &str| word.split('.').filter(|part| part.parse::<u32>().is_ok()).count() >= 3;
    let line = line.to_lowercase();
    ["warning", "picked up", "pygame"].iter().any(|word| line.contains(word))
        || line.split([' ', '(', ',', 'v']).any(is_version)
}

impl Scene<'_> {
    pub fn explain(&self, fault: Fault) -> Forfeit {
        match fault {
            Fault::CannotStart(error) => self.cannot_start(&error),
            Fault::Ended(status) => self.ended(status),
            Fault::Late { limit, what, afterwards } => self.late(limit, what, afterwards),
            Fault::Excess(excess @ Excess::Memory(_)) => forfeit(
                Crash,
                &format!("it {excess}"),
                "a table or a search tree that grows without end; its children's memory counts too",
            ),
            Fault::Excess(excess) => Forfeit::new(Crash, format!("it {excess}")),
            Fault::NotReading => {
                forfeit(Timeout, "it let its input fill up", "it must read every line of each turn")
            }
            Fault::TooLong => {
                forfeit(Termination::IllegalMove, "it wrote a line of over 4 KiB", DEBUG_TEXT)
            }
            Fault::Unreadable(reply) => {
                let fault = format!("it wrote {}, which is no move", self.quoted(&reply));
                forfeit(Termination::IllegalMove, &fault, &self.why_unreadable(&reply))
            }
            Fault::Illegal { reply, why } => self.illegal(&reply, why),
            Fault::Strayed { given, played } => forfeit(
                Termination::IllegalMove,
                &format!(
                    "it was offered only {given}, its move in the saved game, and played {played}"
                ),
                "when only one move is offered, it must play that one",
            ),
        }
    }

    fn quoted(&self, reply: &str) -> String {
        let name = Coordinates::name_in(reply, self.game.variant());
        format!("\"{}\"{name}", fit(&printable(reply.trim()), 60))
    }

    /// A fault that shows in the command or the file, however the program then fails to start.
    fn slip_in_the_command(&self) -> Option<&'static str> {
        let program = &self.launch.program;
        if !self.attempts.is_empty() {
            None
        } else if needs_a_shell(program) {
            Some(NO_SHELL)
        } else if cfg!(unix) && program.hash_bang_line().is_some_and(|line| line.ends_with("\r\n"))
        {
            Some(LINE_ENDS)
        } else {
            None
        }
    }

    fn cannot_start(&self, error: &io::Error) -> Forfeit {
        let program = &self.launch.program;
        let name = fit(&printable(&program.words[0]), 60);
        if platform::has_no_room(error) {
            return shortage(&name, error);
        }
        if let Some(slip) = self.slip_in_the_command() {
            return forfeit(Crash, &format!("{name} can't be run"), slip);
        }
        if let Folder::Own(folder) = &program.folder
            && !folder.is_dir()
        {
            let fault = printable(&format!("its folder {} doesn't exist", folder.display()));
            return forfeit(Crash, &fault, "a slip in the roster, or nothing was handed in");
        }
        let exists = program.file().is_some_and(|file| file.is_file());
        match error.kind() {
            ErrorKind::NotFound if exists => forfeit(
                Crash,
                &format!("the program on the #! line of {name} doesn't exist"),
                "a slip in that line",
            ),
            ErrorKind::NotFound => forfeit(
                Crash,
                &format!("{name} doesn't exist"),
                "a slip in its name, or it isn't built; a program in this folder needs ./ before it",
            ),
            ErrorKind::PermissionDenied if exists && cfg!(unix) => forfeit(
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

    fn late(&self, limit: Duration, what: &str, afterwards: Afterwards) -> Forfeit {
        let late = format!("it gave no {what} within {limit:?}");
        let fault = match afterwards {
            Afterwards::Answered(time) => format!("{late}. Too slow: it took {}", time_taken(time)),
            Afterwards::Busy(time) => format!("{late}, and still none after {}", time_taken(time)),
            Afterwards::Flushed | Afterwards::Nothing => late,
        };
        let Launch { program, limits, asked, confinement, .. } = self.launch;
        let likely_cause = match afterwards {
            Afterwards::Answered(_) | Afterwards::Busy(_) if asked.exceed(limits.times) => {
                "it is too slow; its bot.toml asks for more time, but only --move-time and --start-time give that"
            }
            Afterwards::Answered(_) if confinement.is_sandbox() => {
                "it is too slow; the time of all its threads and children counts"
            }
            Afterwards::Answered(_) => {
                "it is too slow; search less, or stop when the time is nearly up"
            }
            Afterwards::Busy(_) => "it is too slow, or stuck",
            Afterwards::Flushed => {
                "its output is never flushed: the answer came only when it ended; end it with a newline, and flush"
            }
            Afterwards::Nothing if !self.attempts.is_empty() => "it is too slow, or stuck",
            Afterwards::Nothing if program.protocol == Protocol::St3p => {
                "its output is never flushed, it is far too slow, or it doesn't speak st3p"
            }
            Afterwards::Nothing => {
                "its output is never flushed, it waits for more input than a turn has, it is far too slow, or it speaks st3p"
            }
        };
        forfeit(Timeout, &fault, likely_cause)
    }

    fn why_unreadable(&self, reply: &str) -> String {
        let is_short = reply.trim().len() <= "(14, 14)".len();
        if self.launch.program.protocol == Protocol::St3p {
            "a move is written as \"best c3\"".into()
        } else if reply.starts_with(['(', '[', 'n', 't'])
            && ["np.", "tensor("].iter().any(|it| reply.contains(it))
        {
            "it printed a library's own kind of number; use print(int(row), int(col))".into()
        } else if cfg!(windows) && reply.get(1..3) == Some(":\\") && reply.contains('>') {
            "a .bat file prints its own commands, unless its first line is @echo off".into()
        } else if is_banner(reply) {
            "a library or its runtime printed a banner or a warning on stdout; turn that off, or send it to stderr".into()
        } else if is_short && reply.starts_with(['(', '[']) {
            "it printed a tuple or a list; a move is a row and a column with a space between, such as 0 2 for c1".into()
        } else if is_short && reply.contains(|c: char| c.is_ascii_digit()) {
            format!(
                "a move is a row and a column with a space between, such as 0 2 for c1; or {DEBUG_TEXT}"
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
            let fault = format!(
                "it answered {}, which is the line that it had just read",
                self.quoted(reply)
            );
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
        let fault = format!("it answered {}, but {why}", self.quoted(reply));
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
