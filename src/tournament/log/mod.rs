//! A folder for each entry, to hand to its author. Its size is bounded.

mod folder;
mod mistakes;
mod names;
mod report;

use std::path::Path;

pub use folder::others_files_in_the_way;
pub use mistakes::in_a_bots_words;
pub use names::{LogFile, first_in_the_way_of_log, safe_in_a_path};
pub use report::EntryReport;

use super::referee::not_run;
use super::{
    Milestone, Notify, OnMilestone, Plan, Played, Results, Standing, Start, going_on_without,
};
use crate::game::{Mark, Value};
use crate::host::store::{Error, Listing, Manifest};
use crate::record::{Forfeit, Record};
use folder::Folder;
use report::MOST_GAMES;

pub struct Log<'a> {
    plan: &'a Plan,
    manifest: Manifest,
    /// By entry. A fixed player has none. One whose folder fails is given up, and the others go on.
    entries: Vec<Option<EntryLog<'a>>>,
    /// A full disk fails every folder, and is told once.
    first_failure: Option<Error>,
    notify: Notify<'a>,
}

struct EntryLog<'a> {
    folder: Folder<'a>,
    report: EntryReport,
}

impl<'a> Log<'a> {
    /// Makes the folders. A resumed tournament keeps its transcripts; all else is written again.
    pub fn open(
        root: &Path,
        plan: &'a Plan,
        start: Start,
        notify: Notify<'a>,
    ) -> Result<Self, Error> {
        let mut earlier = Listing::read(root);
        let mut resumes = start == Start::Resumed;
        let title = format!("{}, seed {}", plan.event(), plan.seed.0);
        let manifest = Manifest::create(root, &title, &earlier, notify)?;
        if earlier.is_of_another_than(&title) || start == Start::Revised {
            earlier = Listing::default();
            resumes = false;
        }
        let mut log = Self { plan, manifest, entries: Vec::new(), first_failure: None, notify };
        log.entries.resize_with(plan.entries.len(), || None);
        for (entry, name) in names::of_folders(&plan.entries[..plan.ranked()]).iter().enumerate() {
            match Folder::open(name, &earlier, &mut log.manifest, resumes, notify) {
                Ok(folder) => {
                    log.entries[entry] = Some(EntryLog { folder, report: EntryReport::default() });
                }
                Err(error) => log.give_up(entry, error),
            }
        }
        Ok(log)
    }

    pub fn add_failed_trial(&mut self, entry: usize, forfeit: &Forfeit) {
        let Some(own) = &mut self.entries[entry] else { return };
        own.report.add_unplayed(&not_run(forfeit));
        if let Some(evidence) = &forfeit.evidence {
            own.report.quote(evidence);
        }
        if let Err(error) = own.folder.write(LogFile::Trial, &forfeit.dossier(), &mut self.manifest)
        {
            self.give_up(entry, error);
        }
    }

    pub fn add(&mut self, played: &Played, record: &Record) {
        for mark in Mark::BOTH {
            let entry = played.seats[mark];
            if let Some(own) = &mut self.entries[entry]
                && let Err(error) = own.add(played, record, mark, &mut self.manifest)
            {
                self.give_up(entry, error);
            }
        }
    }

    /// Writes the reports, and gives the first failure that the log has had.
    pub fn close(
        mut self,
        results: &Results,
        standings: &[Standing],
        on_progress: OnMilestone,
    ) -> Result<(), Error> {
        for (written, standing) in (0..).zip(standings) {
            on_progress(Milestone::Reported(written));
            let Some(own) = &mut self.entries[standing.entry] else { continue };
            own.report.has_trial_transcript = own.folder.has(LogFile::Trial);
            let text = own.report.text(self.plan, results, standings, standing);
            if let Err(error) = own.folder.write(LogFile::Report, &text, &mut self.manifest) {
                self.first_failure.get_or_insert(error);
            }
        }
        self.first_failure.map_or(self.manifest.close(), Err)
    }

    fn give_up(&mut self, entry: usize, error: Error) {
        self.entries[entry] = None;
        if self.first_failure.is_none() {
            (self.notify)(&going_on_without(&error));
            self.first_failure = Some(error);
        }
    }
}

impl EntryLog<'_> {
    /// Takes in a game that this entry played as `mark`.
    fn add(
        &mut self,
        played: &Played,
        record: &Record,
        mark: Mark,
        manifest: &mut Manifest,
    ) -> Result<(), Error> {
        if self.report.games() < MOST_GAMES {
            let mut record = record.clone();
            if played.value(mark) != Value::Loss {
                record.forfeit = record.forfeit.as_ref().map(Forfeit::without_details);
            }
            self.folder.add_game(&record, manifest)?;
        }
        let opponent = &record.sides[mark.opponent()].name.to_string();
        self.report.add(played, mark, opponent, |number, heading, forfeit| {
            self.folder.keep_transcript(number, heading, forfeit, manifest)
        })
    }
}
