//! What a bot did wrong, and the likely cause.

use std::io::{self, ErrorKind};
use std::process::ExitStatus;
use std::time::Duration;

use super::codingame::Pair;
use super::process::path_of;
use crate::game::{Cells, Game, IllegalMove, Variant};
use crate::players::{Program, Protocol};
use crate::record::{Forfeit, Termination};
use crate::words::{fit, printable};

/// What came after a bot's time was up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    Answered,
    /// It answered only once its input was closed.
    Flushed,
    Nothing,
}

/// One of a CodinGame bot's answers, and the moves that were legal then.
pub type Answer = (Pair, Cells);

#[derive(Debug)]
pub enum Fault {
    CannotStart(io::Error),
    Ended(Option<ExitStatus>),
    Late { limit: Duration, what: &'static str, afterwards: Afterwards },
    NotReading,
    TooLong,
    Unreadable(String),
    Illegal { line: String, why: IllegalMove },
    Cancelled,
}

impl Fault {
    pub fn explain(
        self,
        program: &Program,
        game: &Game,
        answers: &[Answer],
        stderr: &str,
    ) -> Forfeit {
        let variant = game.variant();
        let quoted = |line: &str| format!("\"{}\"", fit(&printable(line.trim()), 60));
        let (termination, reason, cause) = match self {
            Self::CannotStart(error) => {
                let (reason, cause) = cannot_start(program, &error);
                (Termination::Crash, reason, cause.to_owned())
            }
            Self::Ended(status) => {
                let how = status.map_or_else(
                    || "closed its output".to_owned(),
                    |status| format!("ended ({status})"),
                );
                (
                    Termination::Crash,
                    format!("it {how} before it answered"),
                    ended(status, variant, stderr),
                )
            }
            Self::Late { limit, what, afterwards } => (
                Termination::Timeout,
                format!("it gave no {what} within {limit:?}"),
                late(program.protocol, afterwards, !answers.is_empty()).into(),
            ),
            Self::NotReading => (
                Termination::Timeout,
                "it let its input fill up".into(),
                "it must read every line of each turn".into(),
            ),
            Self::TooLong => (
                Termination::IllegalMove,
                "it wrote a line of over 4 KiB".into(),
                DEBUG_TEXT.into(),
            ),
            Self::Unreadable(line) => (
                Termination::IllegalMove,
                format!("it wrote {}, which is no move", quoted(&line)),
                unreadable(program.protocol, &line),
            ),
            Self::Illegal { line, .. }
                if Pair::parse(&line) == Some(game.last_move().map_or(Pair::NONE, Pair::from))
                    && (answers.len() < 2 || slips(answers).is_empty()) =>
            {
                (
                    Termination::IllegalMove,
                    format!(
                        "it answered {}, which is the line that it had just read",
                        quoted(&line)
                    ),
                    DEBUG_TEXT.into(),
                )
            }
            Self::Illegal { line, why } => (
                Termination::IllegalMove,
                format!("it answered {}, but {why}", quoted(&line)),
                illegal(why, variant, answers),
            ),
            Self::Cancelled => return Forfeit::resignation(),
        };
        Forfeit { cause: Some(cause), ..Forfeit::new(termination, reason) }
    }
}

const DEBUG_TEXT: &str = "debug text on stdout; print it to stderr instead";

fn cannot_start(program: &Program, error: &io::Error) -> (String, &'static str) {
    let name = fit(&printable(&program.words[0]), 60);
    let file = path_of(program).filter(|path| path.is_file());
    match (error.kind(), program.folder.as_ref().filter(|folder| !folder.is_dir())) {
        (_, Some(folder)) => (
            printable(&format!("its folder {} doesn't exist", folder.display())),
            "a slip in the roster",
        ),
        (ErrorKind::NotFound, _) if file.is_some() => (
            format!("the program on the #! line of {name} doesn't exist"),
            "a slip in that line, or Windows line ends in the file",
        ),
        (ErrorKind::NotFound, _) => (
            format!("{name} doesn't exist"),
            "a slip in its name, or it isn't built; a program in this folder needs ./ before it",
        ),
        (ErrorKind::PermissionDenied, _) if file.is_some() => (
            format!("{name} is not executable: it has no run bit"),
            "it needs chmod +x, or its interpreter before it, as in \"cmd:python3 bot.py\"",
        ),
        _ => (
            format!("{name} can't be run: {error}"),
            "it is no program for this machine, or a script with no #! line",
        ),
    }
}

fn ended(status: Option<ExitStatus>, variant: Variant, stderr: &str) -> String {
    if status.is_some_and(|status| status.success()) {
        "it must loop, and answer every turn until it is stopped".into()
    } else if variant == Variant::CLASSIC || !stderr.to_lowercase().contains("index") {
        "a crash; see its stderr".into()
    } else {
        format!(
            "a crash, perhaps because it is written for another variant than {variant}; see its stderr"
        )
    }
}

fn late(protocol: Protocol, afterwards: Afterwards, has_moved: bool) -> &'static str {
    match (afterwards, protocol) {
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

fn unreadable(protocol: Protocol, line: &str) -> String {
    match protocol {
        Protocol::St3p => "a move is written as \"best c3\"".into(),
        Protocol::CodinGame
            if line.trim().len() <= "(14, 14)".len()
                && line.contains(|c: char| c.is_ascii_digit()) =>
        {
            format!(
                "a move is a row and a column with a space between, such as \"0 2\"; or {DEBUG_TEXT}"
            )
        }
        Protocol::CodinGame => DEBUG_TEXT.into(),
    }
}

/// The usual slips that would make all of the game's answers legal.
fn slips(answers: &[Answer]) -> Vec<&'static str> {
    let explains = |mend: fn(Pair) -> Pair| {
        let is_mended =
            |&(pair, legal): &Answer| mend(pair).cell().is_some_and(|cell| legal.contains(cell));
        !answers.is_empty() && answers.iter().all(is_mended)
    };
    let from_one =
        explains(|it| Pair { row: it.row.saturating_sub(1), column: it.column.saturating_sub(1) });
    let swapped = explains(|it| Pair { row: it.column, column: it.row });
    let causes = [
        (from_one, "it is counting from 1, not from 0"),
        (swapped, "it has row and column swapped"),
    ];
    causes.into_iter().filter_map(|(likely, cause)| likely.then_some(cause)).collect()
}

fn illegal(why: IllegalMove, variant: Variant, answers: &[Answer]) -> String {
    let keeps_to_nine =
        answers.len() > 1 && answers.iter().all(|(it, _)| it.row < 3 && it.column < 3);
    let wrong_variant = format!("it is written for the wrong variant; this game is {variant}");
    match slips(answers) {
        _ if keeps_to_nine && !variant.is_three_by_three() => wrong_variant,
        slips if !slips.is_empty() => slips.join(", or "),
        _ if why != IllegalMove::Taken => wrong_variant,
        _ => "it has lost track of the board, or it prints more than one line a turn".into(),
    }
}
