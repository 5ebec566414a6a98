//! Outside programs as players. One process plays one game.

mod clock;
pub mod codingame;
mod command;
mod fault;
mod process;
pub mod st3p;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::game::{Board, Cell, Cells, IllegalMove, Position};
use crate::players::{self, Turn};
use crate::record::{Evidence, Forfeit};
use codingame::Pair;
pub use command::{Program, Protocol};
use fault::{Afterwards, Answer, Fault};
use process::{Process, Silence};

/// How long to go on listening after a timeout, to learn its cause.
const AFTERWARDS: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub each_move: Duration,
    /// For the first answer, which includes starting up.
    pub start: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { each_move: Duration::from_secs(1), start: Duration::from_secs(5) }
    }
}

/// A program's part in one game. It starts at its first turn, and is killed when this is dropped.
pub struct Bot {
    program: Program,
    limits: Limits,
    process: Option<Process>,
    answers: Vec<Answer>,
}

impl Bot {
    pub fn new(program: Program, limits: Limits) -> Self {
        Self { program, limits, process: None, answers: Vec::new() }
    }

    pub fn for_new_game(&self) -> Self {
        Self::new(self.program.clone(), self.limits)
    }

    pub fn answer(&mut self, turn: &Turn) -> players::Answer {
        let fault = match self.try_to_choose(turn) {
            Ok(cell) => return players::Answer::Move(cell),
            Err(Fault::Cancelled) => return players::Answer::Cancelled,
            Err(fault) => fault,
        };
        let evidence = self.process.take().map(|mut process| process.evidence());
        let evidence =
            evidence.map(|(transcript, stderr)| Box::new(Evidence { transcript, stderr }));
        let stderr = evidence.as_ref().map_or("", |evidence| &evidence.stderr);
        let forfeit = fault.explain(&self.program, turn.game, &self.answers, stderr);
        players::Answer::Forfeit(Forfeit { evidence, ..forfeit })
    }

    fn try_to_choose(&mut self, turn: &Turn) -> Result<Cell, Fault> {
        let (board, is_first) = (turn.game.position(), self.process.is_none());
        let process = match (&mut self.process, self.program.protocol, turn.opening) {
            // An engine is given whole positions, so it need not hear of the opening.
            (_, Protocol::St3p, Some(cell)) => return Ok(cell),
            (Some(process), ..) => process,
            (none, ..) => none.insert(Process::start(&self.program).map_err(Fault::CannotStart)?),
        };
        let mut talk = Talk { process, turn };
        let first_limit = if is_first { self.limits.start } else { self.limits.each_move };
        match self.program.protocol {
            Protocol::CodinGame => {
                let offered =
                    turn.opening.map_or(board.legal_moves(), |cell| Cells::default().with(cell));
                let line = talk.ask(
                    codingame::turn(turn.game.last_move(), offered),
                    first_limit,
                    "move",
                    |_| true,
                )?;
                let Some(pair) = Pair::parse(&line) else { return Err(Fault::Unreadable(line)) };
                self.answers.push((pair, board.legal_moves()));
                legal(board, pair.cell(), line)
            }
            Protocol::St3p => {
                if is_first {
                    let greeting = st3p::greeting(st3p::version_for(board.variant()));
                    talk.ask(
                        format!("{greeting}\n"),
                        first_limit,
                        "answer to the st3p greeting",
                        |line| st3p::tidy(line) == format!("{greeting} ok"),
                    )?;
                }
                let limit = self.limits.each_move;
                let line = talk.ask(st3p::request(board, limit), limit, "move", |line| {
                    st3p::tidy(line).split(' ').next() == Some("best")
                })?;
                match st3p::tidy(&line).split(' ').nth(1).map(str::parse) {
                    Some(Ok(cell)) => legal(board, Some(cell), line),
                    _ => Err(Fault::Unreadable(line)),
                }
            }
        }
    }
}

fn legal(board: Board, cell: Option<Cell>, line: String) -> Result<Cell, Fault> {
    let checked = cell.ok_or(IllegalMove::OffBoard).and_then(|cell| board.play(cell).map(|_| cell));
    checked.map_err(|why| Fault::Illegal { line, why })
}

struct Talk<'a> {
    process: &'a mut Process,
    turn: &'a Turn<'a>,
}

impl Talk<'_> {
    /// Sends a request, and gives the first line that is an answer.
    fn ask(
        &mut self,
        request: String,
        limit: Duration,
        what: &'static str,
        is_answer: impl Fn(&str) -> bool,
    ) -> Result<String, Fault> {
        if !self.process.send(request) {
            return Err(Fault::NotReading);
        }
        self.listen(limit, &is_answer).map_err(|silence| match silence {
            Silence::TimeUp => Fault::Late { limit, what, afterwards: self.afterwards(&is_answer) },
            Silence::Ended => Fault::Ended(self.process.own_exit()),
            Silence::TooLong => Fault::TooLong,
            Silence::Cancelled => Fault::Cancelled,
        })
    }

    fn listen(
        &mut self,
        limit: Duration,
        is_answer: &dyn Fn(&str) -> bool,
    ) -> Result<String, Silence> {
        self.process.receive(limit, is_answer, self.turn.cancelled)
    }

    fn afterwards(&mut self, is_answer: &impl Fn(&str) -> bool) -> Afterwards {
        self.process.note("note", "its time is up".into());
        if self.listen(AFTERWARDS, is_answer).is_ok() {
            return Afterwards::Answered;
        }
        self.process.close_input();
        let flushed = self.listen(AFTERWARDS, is_answer).is_ok();
        if flushed { Afterwards::Flushed } else { Afterwards::Nothing }
    }
}
