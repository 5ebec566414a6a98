//! The writing that a sitting asks for. Play goes on whatever happens, so a failure is a warning
//! in the store.

use std::sync::{Mutex, PoisonError};

use super::progress::{Award, Climb, ProgressSaver};
use super::{Learners, Series, load_saved_game};
use crate::learn::Change;
use crate::platform;
use crate::store::{Error, LISTED_GAMES, SavedGame, Staged, Store, latest, records, set_aside};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) saved_game: SavedGameChange,
    /// A game that has just been scored, to be recorded and learned from.
    pub(super) finished: Option<Series>,
    /// Whether it may replace a person's saved game.
    pub(super) is_claimed: bool,
    /// Whether a copy of the program that was killed may have recorded that game.
    pub(super) may_be_recorded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly all are of the large kind")]
pub(super) enum SavedGameChange {
    Leave,
    Replace(Series),
    Remove,
}

impl Job {
    pub fn records_a_game(&self) -> bool {
        self.finished.is_some()
    }

    /// Whether there is no need to do this job if that one comes next.
    pub fn is_outdated_by(&self, next: &Self) -> bool {
        !self.records_a_game() && next.saved_game != SavedGameChange::Leave
    }
}

/// What has come of a finished game.
#[derive(Clone, Debug, Default)]
pub struct Recorded {
    /// What any learners in it have made of it.
    pub learned: Vec<Change>,
    /// For a person who has played a level.
    pub award: Option<Award>,
}

pub struct Saver {
    store: Store,
    learners: Learners,
    pub progress: ProgressSaver,
    /// The game or match that this copy saved last, if a person has yet to finish it. It is locked
    /// all through a job, so that a signal's call of `finish` waits for that.
    unfinished: Mutex<Option<SavedGame>>,
}

impl Saver {
    pub fn new(store: Store, learners: Learners) -> Self {
        let progress = ProgressSaver::new(store.clone());
        Self { store, learners, progress, unfinished: Mutex::default() }
    }

    pub fn run(&self, job: &Job) -> Recorded {
        if job.may_be_recorded && job.finished.as_ref().is_some_and(|it| self.has_recorded(it)) {
            return Recorded::default();
        }
        let mut unfinished = self.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        let change = if self.must_yield(job) { &SavedGameChange::Leave } else { &job.saved_game };
        match change {
            SavedGameChange::Leave => {}
            SavedGameChange::Replace(series) if is_unfinished(series) => {
                *unfinished = Some(series.to_saved());
            }
            SavedGameChange::Replace(_) | SavedGameChange::Remove => *unfinished = None,
        }
        if self.store.writes
            && let Err(error) = self.write(change, job.finished.as_ref())
        {
            self.store.warn(&error);
        }
        let Some(series) = &job.finished else { return Recorded::default() };
        Recorded {
            learned: self.learners.learn_from(series),
            award: Climb::of(series).map(|climb| self.progress.climb(&climb)),
        }
    }

    /// At the end: saves the unfinished game again, if another copy has replaced it meanwhile.
    pub fn finish(&self) {
        let unfinished = self.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        let is_there = self.store.saved_game().is_ok_and(|saved| saved == *unfinished);
        if self.store.writes
            && unfinished.is_some()
            && !is_there
            && let Err(error) = self.stage(unfinished.as_ref()).and_then(Staged::commit)
        {
            self.store.warn(&error);
        }
    }

    /// Whether this is the last game of its series in the history. Sides swap after each.
    fn has_recorded(&self, series: &Series) -> bool {
        let own = series.record(String::new());
        let history = latest(&self.store.history_path(), LISTED_GAMES).unwrap_or_default();
        let last = history.records.iter().find(|record| record.event == own.event);
        last.is_some_and(|last| last.sides == own.sides && last.game == own.game)
    }

    /// Another copy may have saved a person's game since this sitting began.
    fn must_yield(&self, job: &Job) -> bool {
        !job.is_claimed
            && matches!(load_saved_game(&self.store), Ok(Some(saved)) if saved.has_person())
    }

    /// A crash between the record and the save would leave a recorded game to be finished again.
    /// To keep that gap short, the slow parts come before the lock and after it.
    fn write(&self, change: &SavedGameChange, finished: Option<&Series>) -> Result<(), Error> {
        let history = self.store.history_path();
        let staged = match change {
            SavedGameChange::Leave => None,
            SavedGameChange::Replace(series) => Some(self.stage(Some(&series.to_saved()))),
            SavedGameChange::Remove => Some(self.stage(None)),
        };
        let record = finished.map(|series| series.record(platform::today()));

        // A history that is out of reach is told by `append`, and must not cost the saved game.
        let lock = self.store.lock(&history);
        let appended = record.map(|record| records::append(&history, &record));
        if let Some(staged) = staged
            && let Err(error) = staged.and_then(Staged::commit)
        {
            self.store.warn(&error);
        }
        drop(lock);

        if let Some(file) = appended {
            platform::sync(&file?).map_err(Error::at(&history))?;
        }
        Ok(())
    }

    /// A damaged file is kept under another name, and one from a newer release is left as it is.
    fn stage(&self, saved: Option<&SavedGame>) -> Result<Staged, Error> {
        if let Err(error) = load_saved_game(&self.store) {
            if !error.is_damage() {
                return Err(error);
            }
            set_aside(&error.path, "damaged")?;
        }
        self.store.stage_saved_game(saved)
    }
}

fn is_unfinished(series: &Series) -> bool {
    let is_in_a_match = series.is_match() && series.games_scored() > 0;
    series.is_claimed && series.has_person() && (series.is_under_way() || is_in_a_match)
}
