//! Doing what the screens ask of the files.

use std::collections::VecDeque;

use super::folder::Folder;
use crate::game::{Mark, Position};
use crate::learn::{BeadSettings, Change, Learner, LearnerKind};
use crate::players::Player;
use crate::record::{Record, Stats, Title};
use crate::sitting::{Choices, Climb, Job, Progress, Recorded, Revision, SavedGames};
use crate::tui::{LISTED_GAMES, Reply, Save};

pub fn blank_learner(kind: LearnerKind) -> Learner {
    Learner::new(kind, BeadSettings::default())
}

impl Folder {
    pub fn save(&mut self, save: Save, today: &str) -> Option<Reply> {
        match save {
            Save::Sitting(job) => return self.run(&job, today).map(Reply::Recorded),
            Save::Choice(choice) => self.edit(Choices::default(), |it| it.apply(&choice)),
            Save::Progress(advance) => {
                self.edit(Progress::default(), |it| it.apply(&advance));
                return Some(self.progress());
            }
            Save::Teach(memory, settings, teaching) => {
                self.edit(Learner::new(memory.kind, settings), |it| it.apply(&teaching));
            }
            Save::ReadSavedGames(revision) => return Some(self.saved_games(revision)),
            // A page has no friend to call.
            Save::Recall(_) => {}
        }
        None
    }

    pub fn saved_games(&mut self, revision: Revision) -> Reply {
        Reply::SavedGames(Box::new(self.load(SavedGames::default())), revision)
    }

    pub fn progress(&mut self) -> Reply {
        Reply::Progress(self.load(Progress::default()))
    }

    pub fn award(&mut self, climb: &Climb) -> Reply {
        let award = self.edit(Progress::default(), |progress| progress.climb(climb));
        Reply::Recorded(Recorded { award: Some(award), learned: Vec::new() })
    }

    /// Any star comes later, once its claim has been checked.
    fn run(&mut self, job: &Job, today: &str) -> Option<Recorded> {
        if let Some(replacement) = &job.replacement {
            self.edit(SavedGames::default(), |it| it.apply(replacement));
        }
        let record = job.finished.as_ref()?.record(today.to_owned());
        self.add_record(&record);
        for advance in self.load(Progress::default()).names_taken_again(&record) {
            self.edit(Progress::default(), |it| it.apply(&advance));
        }
        let learned = LearnerKind::ALL.into_iter().filter_map(|kind| self.teach(kind, &record));
        Some(Recorded { learned: learned.collect(), award: None })
    }

    /// If the game has ended on the board, and this learner had a side all through it.
    pub fn teach(&mut self, kind: LearnerKind, record: &Record) -> Option<Change> {
        let outcome = record.game.position().outcome()?;
        let title = Title::Learner(kind);
        let titles = [title.clone(), title.second()];
        let is_its_seat = |&mark: &Mark| {
            titles.contains(&record.sides[mark].name) && !record.sides[mark].took_over
        };
        let seats = Vec::from_iter(Mark::BOTH.into_iter().filter(is_its_seat));
        if seats.is_empty() || Player::learner(kind).check(record.game.variant()).is_err() {
            return None;
        }
        Some(self.edit(blank_learner(kind), |it| it.learn(&record.game, &seats, outcome)))
    }

    pub fn list(&mut self) -> Reply {
        let progress = self.load(Progress::default());
        let mut latest = VecDeque::new();
        for record in self.records().flatten() {
            latest.push_front(progress.corrected(record));
            latest.truncate(LISTED_GAMES);
        }
        Reply::Listed(latest)
    }

    pub fn count(&mut self) -> Reply {
        let progress = self.load(Progress::default());
        let mut stats = Stats::default();
        for record in self.records().flatten() {
            stats.add(&progress.corrected(record));
        }
        Reply::Counted(stats, Vec::new())
    }
}
