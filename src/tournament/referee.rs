//! Trying programs, and playing games.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::plan::GameNumber;
use super::{Plan, Played};
use crate::game::{ByMark, Dice, Game, Mark, Outcome, Position};
use crate::platform::is_stopped;
use crate::players::{Agent, Answer, Ending, NotReady, Turn, play_out};
use crate::record::{Cause, Forfeit, Termination};

const TRIES: usize = 2;

/// Why a game or a trial has no result. Neither is a player's fault.
#[derive(Debug)]
pub enum Halt {
    Cancelled,
    Shortage(Forfeit),
}

/// It is shared by the threads that play.
pub struct Referee<'a> {
    plan: &'a Plan,
    /// By entry. These never play: each game gets copies.
    agents: Mutex<Vec<Agent>>,
    failed_trials: Vec<OnceLock<Forfeit>>,
}

impl<'a> Referee<'a> {
    pub fn new(plan: &'a Plan, agents: Vec<Agent>) -> Self {
        let failed_trials = vec![OnceLock::new(); agents.len()];
        Self { plan, agents: Mutex::new(agents), failed_trials }
    }

    /// Builds a submission.
    pub fn prepare(&self, entry: usize) -> Result<(), Halt> {
        let Agent::Program(bot) = self.agent(entry) else { return Ok(()) };
        match bot.prepare(&is_stopped) {
            Err(NotReady::Cancelled) => return Err(Halt::Cancelled),
            Err(NotReady::Forfeit(forfeit)) => {
                _ = self.failed_trials[entry].set(own_fault(forfeit)?)
            }
            Ok(_) => {}
        }
        Ok(())
    }

    /// Has a program make a first move. It passes if it answers at all, at one of its tries.
    pub fn hold_trial(&self, entry: usize) -> Result<(), Halt> {
        let game = Game::new(self.plan.variant);
        let turn = Turn::new(&game, Dice { seed: self.plan.seed, game: 0 }, &is_stopped);
        for tried in 1..=TRIES {
            let Agent::Program(mut bot) = self.agent(entry) else { break };
            let forfeit = match bot.answer(&turn) {
                Answer::Move(_) => break,
                Answer::Cancelled => return Err(Halt::Cancelled),
                Answer::Forfeit(forfeit) => own_fault(forfeit)?,
            };
            if forfeit.termination == Termination::IllegalMove {
                break;
            }
            if tried == TRIES {
                self.failed_trials[entry].get_or_init(|| forfeit);
            }
        }
        Ok(())
    }

    pub fn failed_trial(&self, entry: usize) -> Option<&Forfeit> {
        self.failed_trials[entry].get()
    }

    pub fn play(&self, number: GameNumber) -> Result<Played, Halt> {
        let plan = self.plan;
        let seats = plan.seats(number);
        let mut game = Game::new(plan.variant);
        let mut agents = ByMark::from_fn(|mark| self.agent(seats[mark]));
        let (outcome, forfeit) = match Mark::BOTH.map(|mark| self.failed_trial(seats[mark])) {
            [Some(_), Some(_)] => {
                (None, Some(Forfeit::because(Termination::Crash, Cause::BothFailedTrials)))
            }
            [Some(trial), None] => (Some(Outcome::Win(Mark::O)), Some(not_run(trial))),
            [None, Some(trial)] => (Some(Outcome::Win(Mark::X)), Some(not_run(trial))),
            [None, None] => match self.play_out(&mut game, &mut agents, number) {
                Ending::OnBoard(outcome) => (Some(outcome), None),
                Ending::Forfeit(forfeit) => {
                    let winner = game.position().turn().opponent();
                    (Some(Outcome::Win(winner)), Some(own_fault(forfeit)?))
                }
                Ending::Cancelled => return Err(Halt::Cancelled),
            },
        };
        let times = ByMark::from_fn(|mark| agents[mark].times().to_vec());
        Ok(Played { times, ..Played::new(plan, number, game, outcome, forfeit) })
    }

    fn play_out(&self, game: &mut Game, agents: &mut ByMark<Agent>, number: GameNumber) -> Ending {
        let opening = self.plan.opening(number);
        let dice = self.plan.dice(number);
        play_out(game, |game| {
            // A bot that answers with another legal move ends the opening.
            let rest = opening.strip_prefix(game.moves()).unwrap_or_default();
            let turn = Turn { game, dice, opening: rest.first().copied(), cancelled: &is_stopped };
            agents[game.position().turn()].answer(&turn)
        })
    }

    fn agent(&self, entry: usize) -> Agent {
        self.agents.lock().unwrap_or_else(PoisonError::into_inner)[entry].for_new_game()
    }
}

/// Lets through only a forfeit that the player is to blame for.
pub fn own_fault(forfeit: Forfeit) -> Result<Forfeit, Halt> {
    // The signal may have reached the program too.
    if is_stopped() {
        Err(Halt::Cancelled)
    } else if forfeit.is_shortage() {
        Err(Halt::Shortage(forfeit))
    } else {
        Ok(forfeit)
    }
}

/// The forfeit of each game of a program that failed its build or its trial.
pub fn not_run(trial: &Forfeit) -> Forfeit {
    let cause = match &trial.cause {
        Cause::NotBuilt(_) => trial.cause.clone(),
        other => Cause::FailedTrial(other.to_string()),
    };
    Forfeit {
        termination: trial.termination,
        cause,
        likely_cause: trial.likely_cause.clone(),
        evidence: None,
    }
}
