//! A folder for each entry, to hand to its author. Its size is bounded.

mod folder;
mod names;
mod report;

use std::path::Path;

pub use names::first_in_the_way_of_log;

use super::{Notify, Plan, Played, Results, Standing, going_on_without};
use crate::game::{Mark, Value};
use crate::record::{Cause, Forfeit, Record};
use crate::store::Error;
use folder::Folder;
use names::LogFile;
use report::{EntryReport, MOST_GAMES};

pub struct Log<'a> {
    plan: &'a Plan,
    /// By entry. One whose folder fails is given up, and the others go on.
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
    pub fn open(root: &Path, plan: &'a Plan, resumes: bool, notify: Notify<'a>) -> Self {
        let mut log = Self { plan, entries: Vec::new(), first_failure: None, notify };
        for (entry, name) in names::of_folders(&plan.entries).iter().enumerate() {
            log.entries.push(None);
            match Folder::open(root.join(name), plan, entry, resumes, notify) {
                Ok(folder) => {
                    log.entries[entry] = Some(EntryLog { folder, report: EntryReport::default() });
                }
                Err(error) => log.give_up(entry, error),
            }
        }
        log
    }

    pub fn add_failed_trial(&mut self, entry: usize, forfeit: &Forfeit) {
        if let Some(own) = &self.entries[entry]
            && let Err(error) = own.folder.write(LogFile::Trial, &forfeit.dossier())
        {
            self.give_up(entry, error);
        }
    }

    pub fn add(&mut self, played: &Played, record: &Record) {
        for mark in Mark::BOTH {
            let entry = played.seats[mark];
            if let Some(own) = &mut self.entries[entry]
                && let Err(error) = own.add(played, record, mark)
            {
                self.give_up(entry, error);
            }
        }
    }

    /// Writes the reports, and gives the first failure that the log has had.
    pub fn close(mut self, results: &Results, standings: &[Standing]) -> Result<(), Error> {
        for standing in standings {
            let Some(own) = &self.entries[standing.entry] else { continue };
            let text = own.report.text(self.plan, results, standings, standing);
            if let Err(error) = own.folder.write(LogFile::Report, &text) {
                self.first_failure.get_or_insert(error);
            }
        }
        self.first_failure.map_or(Ok(()), Err)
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
    fn add(&mut self, played: &Played, record: &Record, mark: Mark) -> Result<(), Error> {
        let number = self.report.count_game();
        if number <= MOST_GAMES {
            self.folder.add_game(record)?;
        }
        if played.value(mark) != Value::Loss {
            return Ok(());
        }
        let heading = report::heading(number, mark, &record.sides[mark.opponent()].name);
        let Some(forfeit) = &played.forfeit else {
            self.report.add_loss(heading, played.first_losing_move(mark));
            return Ok(());
        };
        match forfeit.cause {
            Cause::FailedTrial(_) => self.report.add_unplayed(forfeit, Some(LogFile::Trial)),
            Cause::BothFailedTrials => self.report.add_unplayed(forfeit, None),
            Cause::Fault(_) | Cause::Shortage(_) => {
                if self.report.has_room_for_a_forfeit() {
                    let transcript = self.folder.keep_transcript(number, &heading, forfeit)?;
                    self.report.add_forfeit(heading, forfeit, transcript);
                }
            }
        }
        Ok(())
    }
}
