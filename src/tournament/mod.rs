//! A round robin: its schedule, its games, its standings and its reports.

mod archive;
mod entry;
mod log;
mod plan;
mod played;
mod rating;
mod referee;
mod standings;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub use archive::Archive;
pub use entry::{Entry, number_repeats, parse_roster};
pub use plan::Plan;
use played::Played;
pub use standings::{Results, Standing};

use crate::game::Mark;
use crate::players::Agent;
use crate::record::Forfeit;
use crate::{platform, store};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} is not empty; add --resume to finish its tournament, or name another file", .0.display())]
    NotEmpty(PathBuf),
    #[error("{} holds a different tournament; resume with the same entries, variant, games, opening and seed", .0.display())]
    Different(PathBuf),
    #[error("{} is in use by another tournament", .0.display())]
    InUse(PathBuf),
    #[error(transparent)]
    File(#[from] store::Error),
}

/// All that is kept of the games.
pub struct Tournament<'a> {
    plan: &'a Plan,
    results: Results,
    archive: Option<Archive>,
    folders: Vec<log::Folder>,
    /// By game number, those that an earlier run played.
    done: Vec<bool>,
    date: String,
}

impl<'a> Tournament<'a> {
    /// Takes up whatever games are already in the archive.
    pub fn new(
        plan: &'a Plan,
        archive: Option<Archive>,
        log: Option<&Path>,
    ) -> Result<Self, Error> {
        // The archive is checked in full before any folder is touched.
        let whole = archive.as_ref().map_or(Ok(0), |archive| archive.replay(plan, |_| Ok(())))?;
        if let Some(archive) = &archive {
            archive.cut(whole)?;
        }
        let resumes = whole > 0;
        let folders =
            log.map(|root| log::folders(root, plan, resumes)).transpose()?.unwrap_or_default();
        let results = Results::new(plan.entries.len());
        let mut tournament = Self {
            plan,
            results,
            archive: None,
            folders,
            done: Vec::new(),
            date: platform::today(),
        };
        if let Some(archive) = archive.as_ref().filter(|_| resumes) {
            archive.replay(plan, |played| {
                let number = played.number.0 as usize;
                tournament.done.resize(tournament.done.len().max(number + 1), false);
                if std::mem::replace(&mut tournament.done[number], true) {
                    Ok(())
                } else {
                    tournament.add(&played)
                }
            })?;
        }
        Ok(Self { archive, ..tournament })
    }

    /// Tries the programs, and plays every game that is missing. `on_unfit` hears of each program
    /// that fails its trial, and `on_game` of each game that is done.
    pub fn run(
        &mut self,
        agents: Vec<Agent>,
        jobs: usize,
        on_unfit: impl Fn(&Entry, &Forfeit),
        on_game: impl Fn() + Sync,
    ) -> Result<(), Error> {
        let (plan, done) = (self.plan, std::mem::take(&mut self.done));
        let is_missing = |number: u64| done.get(number as usize) != Some(&true);
        // After the last game that is done, one more round holds every pair.
        let missing = (0..plan.games().min(done.len() as u64 + plan.pairs()))
            .filter(|&number| is_missing(number));
        let contestants = referee::try_programs(plan, agents, missing.map(plan::GameNumber), jobs);
        for (entry, contestant) in contestants.iter().enumerate() {
            if let Err(forfeit) = contestant
                && !platform::is_stopped()
            {
                on_unfit(&plan.entries[entry], forfeit);
                if let Some(folder) = self.folders.get(entry) {
                    folder.failed_trial(forfeit)?;
                }
            }
        }

        let shared = Mutex::new(self);
        referee::in_parallel(plan.games(), jobs, |number| {
            if is_missing(number) {
                let played = referee::play(plan, &contestants, plan::GameNumber(number));
                // A game that a signal cut short has no true result.
                if !platform::is_stopped() {
                    shared.lock().unwrap_or_else(PoisonError::into_inner).add(&played)?;
                }
            }
            on_game();
            Ok(())
        })
    }

    /// Writes each entry's report, and gives the standings.
    pub fn finish(self) -> Result<(Vec<Standing>, Results), Error> {
        let standings = self.results.standings(self.plan);
        for standing in &standings {
            if let Some(folder) = self.folders.get(standing.entry) {
                folder.write_report(self.plan, &self.results, &standings, standing)?;
            }
        }
        Ok((standings, self.results))
    }

    fn add(&mut self, played: &Played) -> Result<(), Error> {
        self.results.add(played);
        if self.archive.is_some() || !self.folders.is_empty() {
            let record = played.record(self.plan, &self.date);
            for mark in Mark::BOTH {
                if let Some(folder) = self.folders.get_mut(played.seats[mark]) {
                    folder.add(played, &record, mark)?;
                }
            }
            if let Some(archive) = &mut self.archive {
                archive.add(&record)?;
            }
        }
        Ok(())
    }
}
