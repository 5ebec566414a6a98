//! Outside programs as players. One process plays one game.

mod allowance;
mod clock;
pub mod codingame;
mod command;
mod confinement;
mod coordinates;
mod diagnosis;
mod fault;
mod group;
mod launch;
mod limits;
mod process;
mod python;
pub mod st3p;
mod stderr;
pub mod submission;
mod talk;
#[cfg(test)]
mod tests;
mod transcript;
mod unfit;

use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use coordinates::{Coordinates, in_both_forms};
pub use limits::{Limits, Sandboxing, Times};
pub use python::python_notice;

use crate::game::{Cell, Mark, Position, Variant};
use crate::host::{Cancelled, Turn};
use crate::players::{Answer, Program, Protocol};
use crate::record::{Evidence, Forfeit};
use codingame::Attempt;
use diagnosis::Scene;
use fault::{Fault, NoMove};
use launch::Launch;
use process::Process;
use talk::Talk;
use unfit::Unfit;

/// A program's part in one game. It starts at its first turn, and is killed when this is dropped.
pub struct Bot {
    shared: Arc<Shared>,
    process: Option<Process>,
    /// The moves of the game, as far as its process knows them.
    heard: Vec<Cell>,
    attempts: Vec<Attempt>,
    times: Vec<Duration>,
}

/// What is known of a program once it is ready to start.
#[derive(Clone, Debug, Default)]
pub struct Ready {
    pub times: Times,
    /// What its `bot.toml` asks for. Nobody is given more than the others.
    pub asked: Times,
    /// A submission's main file, if it had to be looked for.
    pub found: Option<String>,
    /// A submission's main file, or else the command.
    pub file: String,
}

pub enum NotReady {
    /// That of any game that it is entered in.
    Forfeit(Forfeit),
    Cancelled,
}

/// What all the games of one program have in common.
struct Shared {
    program: Program,
    limits: Limits,
    /// It is prepared once, when it is first needed.
    launch: Mutex<Option<Result<Arc<Launch>, Forfeit>>>,
    timeouts: AtomicU32,
}

impl Bot {
    pub fn new(program: Program, limits: Limits) -> Self {
        Self::sharing(Arc::new(Shared {
            program,
            limits,
            launch: Mutex::default(),
            timeouts: AtomicU32::default(),
        }))
    }

    fn sharing(shared: Arc<Shared>) -> Self {
        Self { shared, process: None, heard: Vec::new(), attempts: Vec::new(), times: Vec::new() }
    }

    pub fn for_new_game(&self) -> Self {
        Self::sharing(Arc::clone(&self.shared))
    }

    pub fn program(&self) -> &Program {
        &self.shared.program
    }

    /// What it took for each of its answers in this game. The first includes starting up.
    pub fn times(&self) -> &[Duration] {
        &self.times
    }

    /// Builds it, if it needs that and has not had it.
    pub fn prepare(&self, cancelled: Cancelled) -> Result<Ready, NotReady> {
        let launch = self.launch(cancelled)?;
        Ok(Ready {
            times: launch.limits.times,
            asked: launch.asked,
            found: launch.found.clone(),
            file: launch.file.clone(),
        })
    }

    fn launch(&self, cancelled: Cancelled) -> Result<Arc<Launch>, NotReady> {
        let Shared { program, limits, launch, .. } = &*self.shared;
        let mut launch = launch.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = &*launch {
            return known.clone().map_err(NotReady::Forfeit);
        }
        let prepared = match Launch::prepare(program, *limits, cancelled) {
            Ok(prepared) => Ok(Arc::new(prepared)),
            Err(Unfit::Cancelled) => return Err(NotReady::Cancelled),
            Err(unfit) => Err(diagnosis::explain_unfit(unfit)),
        };
        // A shortage may pass.
        if !prepared.as_ref().is_err_and(Forfeit::is_shortage) {
            *launch = Some(prepared.clone());
        }
        prepared.map_err(NotReady::Forfeit)
    }

    pub fn answer(&mut self, turn: &Turn) -> Answer {
        let launch = match self.launch(turn.cancelled) {
            Ok(launch) => launch,
            Err(NotReady::Forfeit(forfeit)) => return Answer::Forfeit(forfeit),
            Err(NotReady::Cancelled) => return Answer::Cancelled,
        };
        let fault = match self.catch_up(&launch, turn).and_then(|()| self.ask(&launch, turn)) {
            Ok(cell) => return Answer::Move(cell),
            Err(NoMove::Cancelled) => return Answer::Cancelled,
            Err(NoMove::Fault(fault)) => fault,
        };
        let evidence = self.dismiss(turn.game.variant());
        let scene = Scene {
            launch: &launch,
            game: turn.game,
            attempts: &self.attempts,
            stderr: match &evidence {
                Some(Evidence::Run { stderr, .. }) => stderr,
                _ => "",
            },
        };
        let mut forfeit = scene.explain(fault);
        forfeit.evidence = evidence.map(Box::new);
        Answer::Forfeit(forfeit)
    }

    /// Ends its process, if it has one, and gives what that said.
    pub fn dismiss(&mut self, variant: Variant) -> Option<Evidence> {
        self.process.take().map(|process| process.into_evidence(variant))
    }

    /// Leads a CodinGame bot through a game that is resumed, by offering it only the moves it made.
    fn catch_up(&mut self, launch: &Launch, turn: &Turn) -> Result<(), NoMove> {
        let moves = turn.game.moves();
        if launch.program.protocol != Protocol::CodinGame {
            return Ok(());
        }
        if !moves.starts_with(&self.heard) {
            *self = self.for_new_game();
        }
        for (ply, &given) in moves.iter().enumerate().skip(self.heard.len()) {
            if Mark::after(ply) == turn.game.position().turn() {
                let mut game = turn.game.clone();
                game.undo_to(ply);
                let played =
                    self.ask(launch, &Turn { game: &game, opening: Some(given), ..*turn })?;
                if played != given {
                    return Err(Fault::Strayed { given, played }.into());
                }
            }
        }
        Ok(())
    }

    fn ask(&mut self, launch: &Launch, turn: &Turn) -> Result<Cell, NoMove> {
        let protocol = launch.program.protocol;
        // An engine is given whole positions, so it need not hear of the opening.
        if protocol == Protocol::St3p
            && let Some(cell) = turn.opening
        {
            return Ok(cell);
        }
        let is_first = self.process.is_none();
        let process = match &mut self.process {
            Some(process) => process,
            None => self.process.insert(Process::start(launch, turn.cancelled)?),
        };
        let mut talk = Talk {
            process,
            cancelled: turn.cancelled,
            timeouts: &self.shared.timeouts,
            has_answered: !is_first,
            time: Duration::ZERO,
        };
        let Times { each_move, start } = launch.limits.times;
        let cell = match protocol {
            Protocol::CodinGame => {
                let limit = if is_first { start } else { each_move };
                codingame::ask(&mut talk, turn, limit, &mut self.attempts)?
            }
            Protocol::St3p => {
                if is_first {
                    st3p::greet(&mut talk, turn.game.variant(), start)?;
                    self.times.push(talk.time);
                }
                st3p::ask(&mut talk, turn.game.position(), each_move)?
            }
        };
        self.times.push(talk.time);
        self.heard = [turn.game.moves(), &[cell]].concat();
        talk.process.end_turn(is_first)?;
        Ok(cell)
    }
}
