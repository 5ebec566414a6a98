//! Outside programs as players. One process plays one game.

mod clock;
pub mod codingame;
mod command;
mod diagnosis;
mod fault;
mod process;
pub mod st3p;
mod stderr;
mod talk;
#[cfg(test)]
mod tests;
mod transcript;

use std::time::Duration;

use crate::game::Cell;
use crate::players::{Answer, Turn};
use codingame::Attempt;
pub use command::{Program, Protocol};
use diagnosis::Scene;
use fault::NoMove;
use process::Process;
use talk::Talk;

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
    attempts: Vec<Attempt>,
}

impl Bot {
    pub fn new(program: Program, limits: Limits) -> Self {
        Self { program, limits, process: None, attempts: Vec::new() }
    }

    pub fn for_new_game(&self) -> Self {
        Self::new(self.program.clone(), self.limits)
    }

    pub fn answer(&mut self, turn: &Turn) -> Answer {
        let fault = match self.ask(turn) {
            Ok(cell) => return Answer::Move(cell),
            Err(NoMove::Cancelled) => return Answer::Cancelled,
            Err(NoMove::Fault(fault)) => fault,
        };
        let evidence = self.process.take().map(Process::into_evidence);
        let scene = Scene {
            program: &self.program,
            game: turn.game,
            attempts: &self.attempts,
            stderr: evidence.as_ref().map_or("", |evidence| &evidence.stderr),
        };
        let mut forfeit = scene.explain(fault);
        forfeit.evidence = evidence.map(Box::new);
        Answer::Forfeit(forfeit)
    }

    fn ask(&mut self, turn: &Turn) -> Result<Cell, NoMove> {
        // An engine is given whole positions, so it need not hear of the opening.
        if self.program.protocol == Protocol::St3p
            && let Some(cell) = turn.opening
        {
            return Ok(cell);
        }
        let is_first = self.process.is_none();
        let process = match &mut self.process {
            Some(process) => process,
            None => self.process.insert(Process::start(&self.program, turn.cancelled)?),
        };
        let mut talk = Talk { process, cancelled: turn.cancelled };
        match self.program.protocol {
            Protocol::CodinGame => {
                let limit = if is_first { self.limits.start } else { self.limits.each_move };
                codingame::ask(&mut talk, turn, limit, &mut self.attempts)
            }
            Protocol::St3p => {
                if is_first {
                    st3p::greet(&mut talk, turn.game.variant(), self.limits.start)?;
                }
                st3p::ask(&mut talk, turn.game.position(), self.limits.each_move)
            }
        }
    }
}
