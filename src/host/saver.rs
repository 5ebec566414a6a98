//! The files that a sitting keeps. Play goes on whatever happens, so a failure is a warning in the
//! store.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::Learners;
use crate::host::platform;
use crate::host::store::records::Additions;
use crate::host::store::{Error, Keeper, LISTED_GAMES, PATIENCE, Store, Trouble, latest};
use crate::sitting::{Advance, Award, Choices, Climb, Job, Progress, Recorded, SavedGames, Series};

pub struct Saver {
    pub store: Store,
    pub progress: Keeper<Progress>,
    pub choices: Keeper<Choices>,
    pub learners: Learners,
    saved: Keeper<SavedGames>,
    history: Keeper<Additions>,
    /// It is held all through a job, so that a signal's call of `finish` waits for that.
    at_work: Mutex<()>,
}

impl Saver {
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            saved: Keeper::new(store, store.path_of("saved.json"), SavedGames::default()),
            progress: Keeper::new(store, store.path_of("progress.json"), Progress::default()),
            choices: Keeper::new(store, store.path_of("choices.json"), Choices::default()),
            learners: Learners::new(store.clone()),
            history: store.keeper_of_history(),
            at_work: Mutex::default(),
        }
    }

    pub fn load_saved_games(&self) -> SavedGames {
        let saved = self.saved.load();
        if let Some(why) = saved.damage() {
            self.store.warn_of_reading(&Error::at(self.saved.path())(Trouble::DamagedGame(why)));
        }
        saved
    }

    pub fn run(&self, job: &Job) -> Recorded {
        let _at_work = self.at_work.lock().unwrap_or_else(PoisonError::into_inner);
        if job.may_be_recorded && job.finished.as_ref().is_some_and(|it| self.has_recorded(it)) {
            return Recorded::default();
        }
        // The record comes first, so that a crash between the two can't lose the game.
        if let Some(series) = &job.finished
            && self.store.writes
        {
            self.history.change(series.record(platform::today()).to_string());
        }
        if let Some(replacement) = &job.replacement {
            self.saved.change(replacement.clone());
        }
        let Some(series) = &job.finished else { return Recorded::default() };
        Recorded { learned: self.learners.learn_from(series), award: self.award(series) }
    }

    /// Brings into the files what other copies have left waiting, where the locks are free.
    pub fn catch_up(&self) {
        self.catch_up_by(Instant::now());
    }

    /// At the end.
    pub fn finish(&self) {
        let _at_work = self.at_work.lock().unwrap_or_else(PoisonError::into_inner);
        self.catch_up_by(Instant::now() + PATIENCE);
    }

    fn catch_up_by(&self, deadline: Instant) {
        self.history.catch_up(deadline);
        self.saved.catch_up(deadline);
        self.progress.catch_up(deadline);
        self.choices.catch_up(deadline);
        self.learners.catch_up(deadline);
    }

    fn award(&self, series: &Series) -> Option<Award> {
        let climb = Climb::of(series)?;
        let award = self.progress.load().climb(&climb);
        self.progress.change(Advance::Climbed(climb));
        Some(award)
    }

    /// Whether this is the last game of its series in the history. Sides swap after each.
    fn has_recorded(&self, series: &Series) -> bool {
        let own = series.record(String::new());
        let history = latest(self.history.path(), LISTED_GAMES).unwrap_or_default();
        let last = history.records.iter().find(|record| record.event == own.event);
        last.is_some_and(|last| last.sides == own.sides && last.game == own.game)
    }
}
