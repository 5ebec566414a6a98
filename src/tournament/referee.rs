//! Trying programs, and playing games.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use super::plan::GameNumber;
use super::{Plan, Played};
use crate::game::{ByMark, Dice, Game, Mark, Outcome, Position};
use crate::platform::is_stopped;
use crate::players::{Agent, Answer, Ending, Turn, play_out};
use crate::record::{Forfeit, Termination};

/// How the reason starts when a program forfeits for failing its trial.
pub const NOT_RUN: &str = "it failed its trial twice, so it was not run";

/// An entry's moves, or why it is not run.
pub type Contestant = Result<Agent, Forfeit>;

/// Tries each program that is in one of these games.
pub fn try_programs(
    plan: &Plan,
    agents: Vec<Agent>,
    games: impl Iterator<Item = GameNumber>,
    jobs: usize,
) -> Vec<Contestant> {
    let playing: HashSet<usize> =
        games.flat_map(|game| Mark::BOTH.map(|mark| plan.seats(game)[mark])).collect();
    let failures = vec![OnceLock::new(); agents.len()];
    let Ok(()) = in_parallel(agents.len() as u64, jobs, |entry| -> Result<(), Infallible> {
        let entry = entry as usize;
        if playing.contains(&entry)
            && let Err(forfeit) = trial(&agents[entry], plan)
        {
            failures[entry].get_or_init(|| forfeit);
        }
        Ok(())
    });
    agents
        .into_iter()
        .zip(failures)
        .map(|(agent, failure)| failure.into_inner().map_or(Ok(agent), Err))
        .collect()
}

/// Has a program make a first move. It passes if it answers at all, at the first or second try.
fn trial(agent: &Agent, plan: &Plan) -> Result<(), Forfeit> {
    let (game, dice) = (Game::new(plan.variant), Dice { seed: plan.seed, game: 0 });
    if !matches!(agent, Agent::Program(_)) {
        return Ok(());
    }
    let attempt = || match agent.for_new_game().answer(&Turn::new(&game, dice, &is_stopped)) {
        Answer::Forfeit(forfeit) if forfeit.termination != Termination::IllegalMove => Err(forfeit),
        _ => Ok(()),
    };
    attempt().or_else(|_| attempt())
}

pub fn play(plan: &Plan, contestants: &[Contestant], number: GameNumber) -> Played {
    let (mut game, seats) = (Game::new(plan.variant), plan.seats(number));
    let unrun = |forfeit: &Forfeit| {
        Some(Forfeit { reason: format!("{NOT_RUN}: {forfeit}"), evidence: None, ..forfeit.clone() })
    };
    let (outcome, forfeit) = match Mark::BOTH.map(|mark| contestants[seats[mark]].as_ref()) {
        [Err(_), Err(_)] => (
            None,
            Some(Forfeit::new(
                Termination::Crash,
                format!("{NOT_RUN}, and neither was its opponent"),
            )),
        ),
        [Err(forfeit), _] => (Some(Outcome::Win(Mark::O)), unrun(forfeit)),
        [_, Err(forfeit)] => (Some(Outcome::Win(Mark::X)), unrun(forfeit)),
        [Ok(x), Ok(o)] => {
            let mut agents = ByMark::new(x.for_new_game(), o.for_new_game());
            let (opening, dice) = (plan.opening(number), Dice { seed: plan.seed, game: number.0 });
            let ending = play_out(&mut game, |game| {
                // A bot that answers with another legal move ends the opening.
                let next = opening.strip_prefix(game.moves()).and_then(<[_]>::first);
                let mover = game.position().turn();
                agents[mover].answer(&Turn {
                    game,
                    dice,
                    opening: next.copied(),
                    cancelled: &is_stopped,
                })
            });
            match ending {
                Ending::OnBoard(outcome) => (Some(outcome), None),
                Ending::Forfeit(forfeit) => {
                    (Some(Outcome::Win(game.position().turn().opponent())), Some(forfeit))
                }
                Ending::Cancelled => (None, None),
            }
        }
    };
    Played::new(plan, number, game, outcome, forfeit)
}

/// Does the tasks numbered up to `tasks` on so many threads, until one fails or a signal comes.
pub fn in_parallel<E: Send>(
    tasks: u64,
    jobs: usize,
    work: impl Fn(u64) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let next = AtomicU64::new(0);
    let worker = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = numbers.take_while(|&task| task < tasks && !is_stopped()).try_for_each(&work);
        done.inspect_err(|_| next.store(tasks, Ordering::Relaxed))
    };
    thread::scope(|scope| {
        // If the system has no more threads to give, fewer do the work.
        let helpers = Vec::from_iter(
            (1..tasks.min(jobs as u64))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, worker).ok()),
        );
        helpers.into_iter().flat_map(thread::ScopedJoinHandle::join).fold(worker(), Result::and)
    })
}
