//! Trying programs, and playing games.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::plan::GameNumber;
use super::{Plan, Played};
use crate::game::{ByMark, Dice, Game, Mark, Outcome, Position, Value};
use crate::host::platform::is_stopped;
use crate::host::program::NotReady;
use crate::host::{Agent, Turn};
use crate::players::{Answer, Ending, Player, play_out};
use crate::record::{Cause, Forfeit, Termination};

const TRIES: usize = 2;

/// Why a game or a trial has no result. None is an entry's fault.
#[derive(Debug)]
pub enum Halt {
    Cancelled,
    Shortage(Forfeit),
    /// A fixed opponent has failed, and a point for that would be unearned.
    BrokenOpponent(String, Forfeit),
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

    /// Has a program make a first move as X, and failing that as O. It passes if it answers at all.
    pub fn hold_trial(&self, entry: usize) -> Result<(), Halt> {
        let mut game = Game::new(self.plan.variant);
        let opening = self.plan.opening(GameNumber(0));
        let dice = Dice { seed: self.plan.seed, game: 0 };
        for tried in 1..=TRIES {
            // An engine isn't asked for an opening's move, so it has to be tried without one.
            let is_asked = self.plan.entries[entry].player.needs_every_move();
            let given = if is_asked { opening.get(game.moves().len()).copied() } else { None };
            let turn = Turn { game: &game, dice, opening: given, cancelled: &is_stopped };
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
            let next = opening.first().copied().or(game.position().legal_moves().iter().next());
            if let Some(cell) = next {
                let _ = game.play(cell);
            }
        }
        Ok(())
    }

    pub fn failed_trial(&self, entry: usize) -> Option<&Forfeit> {
        self.failed_trials[entry].get()
    }

    /// A game that a fixed program forfeits is held again, since the computer may only have been busy.
    pub fn play(&self, number: GameNumber) -> Result<Played, Halt> {
        let mut tries_left = TRIES;
        loop {
            let played = self.play_once(number)?;
            let has_failed = |&mark: &Mark| {
                let entry = played.seats[mark];
                self.plan.is_fixed(entry)
                    && matches!(self.plan.entries[entry].player, Player::Program(_))
                    && played.value(mark) == Value::Loss
            };
            let (Some(mark), Some(forfeit)) =
                (Mark::BOTH.into_iter().find(has_failed), &played.forfeit)
            else {
                return Ok(played);
            };
            if tries_left == 0 {
                return Err(self.broken(played.seats[mark], forfeit));
            }
            tries_left -= 1;
        }
    }

    pub fn broken(&self, fixed: usize, forfeit: &Forfeit) -> Halt {
        let forfeit = self.failed_trial(fixed).unwrap_or(forfeit);
        Halt::BrokenOpponent(self.plan.entries[fixed].name.clone(), forfeit.clone())
    }

    fn play_once(&self, number: GameNumber) -> Result<Played, Halt> {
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
            let mut given = rest.first().copied();
            let mover = game.position().turn();
            if self.plan.varies_fixed_programs
                && self.plan.is_fixed(self.plan.seats(number)[mover])
                && matches!(agents[mover], Agent::Program(_))
                && game.moves().len() < Mark::BOTH.len()
            {
                given = dice.for_next_move(game).pick(game.position().legal_moves());
            }
            agents[mover].answer(&Turn { game, dice, opening: given, cancelled: &is_stopped })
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
    Forfeit { cause, evidence: None, ..trial.clone() }
}
