//! One bot's games against the fixed opponents, until its mark is sure enough.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::assessment::{Assessment, Standing};
use super::sat::Sat;
use super::score::{Score, points};
use super::{Stop, Terms, write_up};
use crate::game::{Mark, Variant};
use crate::host::Agent;
use crate::host::platform::{self, in_parallel, is_stopped};
use crate::host::program::{Bot, NotReady, Ready};
use crate::tournament::check::{Check, Test, check};
use crate::tournament::{Archive, Entry, GameNumber, Halt, Plan, Played, Referee, own_fault};

/// The student's place in each plan.
const STUDENT: usize = 0;
/// On the classic board, for a bot that is not perfect.
const HIGHEST_BUT_FULL: f64 = 99.0;

pub struct Exam<'a> {
    pub terms: &'a Terms,
    pub student: &'a Entry,
    /// Where its games are kept.
    pub folder: &'a Path,
    pub jobs: usize,
    /// It counts the games that are played now.
    pub played: &'a AtomicU64,
    /// It hears what share of the work is done.
    pub on_progress: &'a (dyn Fn(f64) + Sync),
}

/// The games against one opponent.
struct Pairing<'a> {
    plan: &'a Plan,
    referee: Referee<'a>,
    kept: Mutex<Kept>,
}

struct Kept {
    archive: Archive,
    /// Those that are not in the score yet, by their numbers.
    games: BTreeMap<u64, Played>,
}

impl Exam<'_> {
    pub fn hold(&self, bot: Bot, opponents: Vec<Agent>) -> Result<Assessment, Stop> {
        let ready = match bot.prepare(&is_stopped) {
            Ok(ready) => ready,
            Err(NotReady::Cancelled) => return Err(Halt::Cancelled.into()),
            Err(NotReady::Forfeit(forfeit)) => return Ok(write_up::of_unfit(&own_fault(forfeit)?)),
        };
        let agent = Agent::Program(Box::new(bot));
        let plans =
            Vec::from_iter(self.terms.opponents.iter().map(|it| self.terms.plan(self.student, it)));
        let mut pairings = Vec::new();
        for (plan, opponent) in plans.iter().zip(opponents) {
            pairings.push(self.pairing(plan, vec![agent.for_new_game(), opponent])?);
        }
        let (games, score) = self.play(&pairings)?;
        drop(pairings);
        let assessment = self.assess(&agent, &ready, &games, &score)?;
        if !matches!(assessment.summary.standing, Standing::Marked { .. }) {
            // The computer may be mended, and then these say nothing of the bot.
            for opponent in &self.terms.opponents {
                let _ = fs::remove_file(self.file_of(opponent));
            }
        }
        // A review that is cut short says less than it should.
        if is_stopped() { Err(Halt::Cancelled.into()) } else { Ok(assessment) }
    }

    fn file_of(&self, opponent: &Entry) -> PathBuf {
        self.folder.join(format!("{}.pgn", self.terms.of_games(opponent)))
    }

    fn pairing<'p>(&self, plan: &'p Plan, agents: Vec<Agent>) -> Result<Pairing<'p>, Stop> {
        let path = self.file_of(&plan.entries[STUDENT + 1]);
        let (archive, _) = Archive::open(&path, true)?.trim(plan, &|_| ())?;
        let mut games = BTreeMap::new();
        archive.read(plan, |played| _ = games.insert(played.number.0, played))?;
        Ok(Pairing {
            plan,
            referee: Referee::new(plan, agents),
            kept: Mutex::new(Kept { archive, games }),
        })
    }

    /// Round by round, each with both seats against every opponent. So where it stops doesn't depend on
    /// which games an earlier run has left.
    fn play<'p>(&self, pairings: &[Pairing<'p>]) -> Result<(Vec<Sat<'p>>, Score), Stop> {
        let mut games: Vec<Sat> = Vec::new();
        let mut score = Score::new(pairings.len());
        for round in 0.. {
            let numbers = [2 * round, 2 * round + 1];
            in_parallel(0..2 * pairings.len() as u64, self.jobs, |task| {
                self.play_if_missing(&pairings[task as usize / 2], numbers[task as usize % 2])
            })?;
            let earlier = games.len();
            for (opponent, Pairing { plan, kept, .. }) in pairings.iter().enumerate() {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                for number in numbers {
                    let played = kept.games.remove(&number).ok_or(Halt::Cancelled)?;
                    let seat = if played.seats[Mark::X] == STUDENT { Mark::X } else { Mark::O };
                    score.add(opponent, seat, points(&played, seat));
                    games.push(Sat { plan, opponent, seat, played });
                }
            }
            let has_never_moved =
                round == 0 && games.iter().all(|it| it.played.own_moves(it.seat) == 0);
            let is_in_doubt =
                games[earlier..].iter().filter_map(Sat::forfeit).any(|it| it.is_in_doubt);
            if has_never_moved || is_in_doubt || score.error() <= self.terms.within {
                break;
            }
            // The error shrinks as the root of the number of games.
            (self.on_progress)((self.terms.within / score.error()).powi(2));
        }
        Ok((games, score))
    }

    fn play_if_missing(&self, pairing: &Pairing, number: u64) -> Result<(), Stop> {
        let kept = || pairing.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if kept().games.contains_key(&number) {
            return Ok(());
        }
        let played = pairing.referee.play(GameNumber(number))?;
        // One that is in doubt is only a trial, which the next run holds again.
        if !played.forfeit.as_ref().is_some_and(|forfeit| forfeit.is_in_doubt) {
            self.played.fetch_add(1, Ordering::Relaxed);
            kept().archive.add(&played.record(pairing.plan, &platform::today()))?;
        }
        kept().games.insert(number, played);
        Ok(())
    }

    fn assess(
        &self,
        agent: &Agent,
        ready: &Ready,
        games: &[Sat],
        score: &Score,
    ) -> Result<Assessment, Halt> {
        let forfeits = Vec::from_iter(games.iter().filter_map(Sat::forfeit));
        let mut perfection: Option<Check> = None;
        if let Some(doubt) = forfeits.iter().find(|forfeit| forfeit.is_in_doubt) {
            return Ok(write_up::of_unfit(doubt));
        }
        let standing = if forfeits.len() == games.len() {
            Standing::after(forfeits[0])
        } else {
            let mut mark = (10.0 * score.mark()).round() / 10.0;
            let mut error = ((10.0 * score.error()).ceil() / 10.0).min(self.terms.within);
            if self.terms.variant == Variant::CLASSIC {
                let has_mistakes =
                    games.iter().any(|it| it.played.mistakes_of(it.seat).next().is_some());
                if forfeits.is_empty() && !has_mistakes {
                    perfection = Some(check(agent, &Test::Perfect, self.jobs, &|_, _| ())?);
                }
                if perfection.as_ref().is_some_and(Check::is_ok) {
                    error = 0.0;
                } else {
                    mark = mark.min(HIGHEST_BUT_FULL);
                }
            }
            Standing::Marked {
                mark,
                error,
                shares: score.shares(),
                forfeits: forfeits.len() as u64,
            }
        };
        Ok(write_up::of_games(self.terms, standing, ready, games, perfection.as_ref()))
    }
}
