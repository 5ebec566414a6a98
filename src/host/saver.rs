//! The files that a sitting keeps. Play goes on whatever happens, so a failure is a warning in the
//! store.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use super::Learners;
use crate::host::platform;
use crate::host::store::records::Additions;
use crate::host::store::{Error, Keeper, PATIENCE, Secrets, Store, Trouble, latest};
use crate::link::Call;
use crate::record::Record;
use crate::sentences::say;
use crate::sitting::{
    Advance, Award, Choices, Climb, Job, Progress, Recorded, Replacement, SavedGames, Secret,
    Series,
};
use crate::tui::LISTED_GAMES;

pub struct Saver {
    pub store: Store,
    pub progress: Keeper<Progress>,
    pub choices: Keeper<Choices>,
    pub learners: Learners,
    saved: Keeper<SavedGames>,
    secrets: Secrets,
    history: Keeper<Additions>,
    /// It is held all through a job, so that a signal's call of `finish` waits for that.
    at_work: Mutex<()>,
}

impl Saver {
    pub fn new(store: &Store) -> Self {
        Self {
            store: store.clone(),
            saved: store.keeper(),
            progress: store.keeper(),
            choices: store.keeper(),
            learners: Learners::new(store.clone()),
            secrets: Secrets::new(store),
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

    /// How to go on with a friend's game. If there is no way, a warning says so.
    pub fn call_for(&self, series: &Series) -> Option<Call> {
        let secret = self.secrets.get(series.sharing()?).unwrap_or_else(|error| {
            self.store.warn_of_reading(&error);
            None
        });
        let call = secret.and_then(|secret| Call::again(series, &secret));
        if call.is_none() {
            self.store.tell(say!("friend-no-secret"));
        }
        call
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
            let record = series.record(platform::today());
            self.history.change(record.to_string());
            for advance in self.progress.load().names_taken_again(&record) {
                self.progress.change(advance);
            }
        }
        if let Some(replacement) = &job.replacement {
            self.replace(replacement, job.secret.as_ref());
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

    /// A friend's game is never in the list without its secret.
    fn replace(&self, replacement: &Replacement, secret: Option<&Secret>) {
        if let (Some(sharing), Some(secret)) = (replacement.sharing(), secret) {
            self.secrets.keep(sharing, secret);
        }
        self.saved.change(replacement.clone());
        if let (Some(sharing), None) = (replacement.sharing(), secret) {
            self.secrets.forget(sharing);
        }
    }

    fn award(&self, series: &Series) -> Option<Award> {
        let climb = Climb::claimed(series)?.checked();
        let award = self.progress.load().climb(&climb);
        self.progress.change(Advance::Climbed(climb));
        Some(award)
    }

    /// The newest first.
    pub fn latest_games(&self) -> VecDeque<Record> {
        let progress = self.progress.load();
        self.latest_as_written().into_iter().map(|record| progress.corrected(record)).collect()
    }

    fn latest_as_written(&self) -> VecDeque<Record> {
        latest(self.history.path(), LISTED_GAMES).unwrap_or_default().records
    }

    /// Whether this is the last game of its series in the history. Sides swap after each.
    fn has_recorded(&self, series: &Series) -> bool {
        let own = series.record(String::new());
        let last = self.latest_as_written().into_iter().find(|record| record.event == own.event);
        last.is_some_and(|last| last.sides == own.sides && last.game == own.game)
    }
}
