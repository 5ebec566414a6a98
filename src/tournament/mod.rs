//! A tournament: its entries, schedule, games, standings and reports. Beside it, the check of one bot.

mod archive;
pub mod check;
mod columns;
mod done;
pub mod download;
mod entry;
mod log;
mod plan;
mod played;
mod rating;
mod referee;
mod reuse;
mod roster;
mod standings;
mod submissions;
#[cfg(test)]
mod tests;
mod thinking;
mod verdict;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

pub use archive::{Archive, text_of};
pub use columns::{Columns, column};
pub use entry::{Entry, number_repeats};
pub use log::{
    EntryReport, LogFile, first_in_the_way_of_log, in_a_bots_words, others_files_in_the_way,
    safe_in_a_path,
};
pub use plan::{GameNumber, Plan};
pub use played::Played;
pub use referee::{Halt, Referee, own_fault};
pub use reuse::Earlier;
pub use roster::{parse_roster, read_workbook_roster};
pub use standings::{Results, Standing};
pub use submissions::Submissions;
pub use verdict::Verdict;

use crate::game::Mark;
use crate::host::Agent;
use crate::host::platform::{self, in_parallel};
use crate::host::store::{self, Notify};
use crate::record::{Forfeit, Shortage};
use done::Done;
use log::Log;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} is not empty; add --resume to finish its tournament, or name another file", .0.display())]
    NotEmpty(PathBuf),
    #[error("{} holds a different tournament; resume with the same entries, variant, games, opening and seed", .0.display())]
    Different(PathBuf),
    #[error("{} is not the record of one tournament, as --pgn writes it", .0.display())]
    NoTournament(PathBuf),
    #[error("{} is in use by another tournament", .0.display())]
    InUse(PathBuf),
    #[error("the fixed opponent {} can't play, so nobody is marked. {}", .0, .1.diagnosis().join(" "))]
    BrokenOpponent(String, Forfeit),
    #[error(transparent)]
    Shortage(#[from] Shortage),
    #[error(transparent)]
    File(#[from] store::Error),
}

/// What a tournament found in its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Afresh,
    Resumed,
    /// Some of the games were out of date.
    Revised,
}

/// How far a tournament has come.
pub enum Milestone<'a> {
    /// So many entries are built and tried.
    Tried(u64),
    Played(u64, &'a Results),
    /// So many reports are written.
    Reported(u64),
}

pub type OnMilestone<'a> = &'a (dyn Fn(Milestone) + Sync);

/// The notice of a file that can't be written. That stops no game, and is an error at the end.
pub fn going_on_without(error: &store::Error) -> String {
    format!("{error}; the games go on without it")
}

/// All that is kept of the games.
pub struct Tournament<'a> {
    plan: &'a Plan,
    results: Results,
    done: Done,
    archive: Option<Archive>,
    log: Option<Log<'a>>,
    failures: Vec<store::Error>,
    date: String,
    notify: Notify<'a>,
}

pub struct Finished {
    pub standings: Vec<Standing>,
    pub results: Results,
    /// The files that could not be written.
    pub failures: Vec<store::Error>,
}

impl<'a> Tournament<'a> {
    /// Takes up whatever games are already in the archive.
    pub fn new(
        plan: &'a Plan,
        mut archive: Option<Archive>,
        log: Option<&Path>,
        notify: Notify<'a>,
    ) -> Result<Self, Error> {
        let mut start = Start::Afresh;
        // The archive is checked in full before any folder is touched.
        if let Some(opened) = archive.take() {
            let trimmed;
            (trimmed, start) = opened.trim(plan, notify)?;
            archive = Some(trimmed);
        }
        let mut tournament = Self {
            plan,
            results: Results::new(plan.entries.len()),
            done: Done::default(),
            archive: None,
            log: None,
            failures: Vec::new(),
            date: platform::today(),
            notify,
        };
        match log.map(|root| Log::open(root, plan, start, notify)).transpose() {
            Ok(log) => tournament.log = log,
            Err(error) => {
                notify(&going_on_without(&error));
                tournament.failures.push(error);
            }
        }
        if let Some(archive) = &archive {
            archive.read(plan, |played| tournament.add(&played))?;
        }
        tournament.archive = archive;
        Ok(tournament)
    }

    /// Takes in an earlier tournament's games, but for those of the entries in `rerun`, and says how many.
    pub fn reuse(&mut self, earlier: &Earlier, rerun: &[usize]) -> Result<u64, Error> {
        let mut copied = 0;
        earlier.read(self.plan, rerun, |played| {
            self.add(&played);
            copied += 1;
        })?;
        Ok(copied)
    }

    /// Tries the programs, and plays every game that is missing, unless a signal comes first.
    pub fn run(
        &mut self,
        agents: Vec<Agent>,
        mut jobs: usize,
        on_progress: OnMilestone,
    ) -> Result<(), Error> {
        let referee = Referee::new(self.plan, agents);
        on_progress(Milestone::Tried(0));
        with_fewer_if_short(&mut jobs, |jobs| self.hold_trials(&referee, jobs, on_progress))?;
        on_progress(Milestone::Played(self.done.count(), &self.results));
        with_fewer_if_short(&mut jobs, |jobs| self.play_missing(&referee, jobs, on_progress))
    }

    /// Writes each entry's report, and gives the standings.
    pub fn finish(self, on_progress: OnMilestone) -> Finished {
        let standings = self.results.standings(self.plan);
        let mut failures = self.failures;
        if let Some(archive) = self.archive
            && let Err(error) = archive.close()
        {
            failures.push(error);
        }
        if let Some(log) = self.log
            && let Err(error) = log.close(&self.results, &standings, on_progress)
        {
            failures.push(error);
        }
        Finished { standings, results: self.results, failures }
    }

    fn hold_trials(
        &mut self,
        referee: &Referee,
        jobs: usize,
        on_progress: OnMilestone,
    ) -> Result<(), Halt> {
        let playing = self.entries_with_games_left();
        let tried = AtomicU64::new(0);
        in_parallel(0..self.plan.entries.len() as u64, jobs, |entry| {
            let entry = entry as usize;
            // Even with no games left, a report needs the compiler's words.
            referee.prepare(entry)?;
            if playing.contains(&entry) {
                referee.hold_trial(entry)?;
            }
            on_progress(Milestone::Tried(tried.fetch_add(1, Ordering::Relaxed) + 1));
            Ok(())
        })?;
        for (entry, Entry { name, .. }) in self.plan.entries.iter().enumerate() {
            let Some(forfeit) = referee.failed_trial(entry) else { continue };
            if self.plan.is_fixed(entry) {
                return Err(referee.broken(entry, forfeit));
            }
            if playing.contains(&entry) {
                (self.notify)(&format!("{name} forfeits all its games: {forfeit}"));
            }
            if let Some(log) = &mut self.log {
                log.add_failed_trial(entry, forfeit);
            }
        }
        Ok(())
    }

    fn entries_with_games_left(&self) -> HashSet<usize> {
        let mut entries = HashSet::new();
        for number in (self.done.first_missing()..self.plan.games()).map(GameNumber) {
            if !self.done.contains(number) {
                let seats = self.plan.seats(number);
                entries.extend([seats[Mark::X], seats[Mark::O]]);
            }
            if entries.len() == self.plan.entries.len() {
                break;
            }
        }
        entries
    }

    fn play_missing(
        &mut self,
        referee: &Referee,
        jobs: usize,
        on_progress: OnMilestone,
    ) -> Result<(), Halt> {
        let done_before = self.done.clone();
        let numbers = done_before.first_missing()..self.plan.games();
        let shared = Mutex::new(self);
        in_parallel(numbers, jobs, |number| {
            if !done_before.contains(GameNumber(number)) {
                let played = referee.play(GameNumber(number))?;
                let mut tournament = shared.lock().unwrap_or_else(PoisonError::into_inner);
                tournament.add(&played);
                on_progress(Milestone::Played(tournament.done.count(), &tournament.results));
            }
            Ok(())
        })
    }

    fn add(&mut self, played: &Played) {
        // An archive may hold a game twice.
        if self.done.contains(played.number) {
            return;
        }
        self.done.insert(played.number);
        self.results.add(played);
        if self.archive.is_none() && self.log.is_none() {
            return;
        }
        let record = played.record(self.plan, &self.date);
        // The log is first, so that each forfeit in the archive has its transcript.
        if let Some(log) = &mut self.log {
            log.add(played, &record);
        }
        if let Some(archive) = &mut self.archive
            && let Err(error) = archive.add(&record)
        {
            (self.notify)(&going_on_without(&error));
            self.failures.push(error);
            // Only a last game may be cut off.
            self.archive = None;
        }
    }
}

/// Runs `work` again with half the jobs, each time that the machine has no room for its programs.
pub fn with_fewer_if_short(
    jobs: &mut usize,
    mut work: impl FnMut(usize) -> Result<(), Halt>,
) -> Result<(), Error> {
    loop {
        match work(*jobs) {
            Ok(()) => return Ok(()),
            Err(Halt::Shortage(_)) if *jobs > 1 => *jobs /= 2,
            Err(halt) => return end_after(halt),
        }
    }
}

/// To be stopped by a signal is no error.
pub fn end_after(halt: Halt) -> Result<(), Error> {
    match halt {
        Halt::Cancelled => Ok(()),
        Halt::BrokenOpponent(name, forfeit) => Err(Error::BrokenOpponent(name, forfeit)),
        Halt::Shortage(forfeit) => Err(Shortage(forfeit).into()),
    }
}
