//! All of a page's files in one, for the user to keep.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::folder::{Files, Folder};
use super::json;
use super::saving::blank_learner;
use crate::host::contents::{Contents, Unreadable, parse_json};
use crate::learn::LearnerKind;
use crate::record::Record;
use crate::sentences::{self, say};
use crate::sitting::{Choice, Choices, Progress, SavedGames};
use crate::words::{fit, printable};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: u32,
    files: Files,
}

impl Folder {
    pub fn backup(&self) -> String {
        json(&Backup { format: FORMAT, files: self.files.clone() })
    }

    /// Adds all of a backup or none of it, and says which. To add it twice changes nothing.
    pub fn restore(&mut self, name: &str, text: &str) -> String {
        let file = fit(&printable(name), 60);
        let other = match parse_json::<Backup>(text, FORMAT) {
            Ok(backup) => Self::new(backup.files),
            Err(Unreadable::Damaged(_)) => return say!("page-not-a-backup", file),
            Err(why) => return say!("page-bad-backup", file, trouble = why.to_string()),
        };
        let mut both = self.clone();
        match both.absorb(&other) {
            Ok(games) => {
                *self = both;
                say!("page-opened", file, games)
            }
            Err(why) => say!("page-bad-backup", file, trouble = why.to_string()),
        }
    }

    /// Gives the number of finished games that were new.
    fn absorb(&mut self, other: &Self) -> Result<usize, Unreadable> {
        let new_games = self.lacking(other)?;
        for record in &new_games {
            self.add_record(record);
        }
        for kind in LearnerKind::ALL {
            // A page's learners learn only from its games, so two memories are added through those.
            if self.files.contains_key(&blank_learner(kind).name()) {
                for record in &new_games {
                    self.teach(kind, record);
                }
            }
            self.merge(other, blank_learner(kind), |_, _| {})?;
        }
        self.merge(other, SavedGames::default(), SavedGames::absorb)?;
        self.merge(other, Progress::default(), Progress::absorb)?;
        self.merge(other, Choices::default(), |own, other| {
            for name in other.names {
                own.apply(&Choice::AddName(name));
            }
        })?;
        Ok(new_games.len())
    }

    /// A file that is missing here is taken as it is.
    fn merge<T: Contents>(
        &mut self,
        other: &Self,
        blank: T,
        absorb: fn(&mut T, T),
    ) -> Result<(), Unreadable> {
        let Some(theirs) = other.find(&blank)? else { return Ok(()) };
        let is_missing = !matches!(self.find(&blank), Ok(Some(_)));
        self.edit(blank, |own| if is_missing { *own = theirs } else { absorb(own, theirs) });
        Ok(())
    }

    /// The other's finished games that are not here. The same game may have been played twice.
    fn lacking(&self, other: &Self) -> Result<Vec<Record>, Unreadable> {
        let mut known = HashMap::<String, usize>::new();
        for record in self.records().flatten() {
            *known.entry(record.to_string()).or_default() += 1;
        }
        let mut lacking = Vec::new();
        let mut records = other.records();
        for record in records.by_ref().flatten() {
            match known.get_mut(&record.to_string()) {
                Some(count @ 1..) => *count -= 1,
                _ => lacking.push(record),
            }
        }
        match &records.skipped {
            Some(skipped) if skipped.any_newer => Err(Unreadable::Newer),
            Some(skipped) => Err(Unreadable::damaged(sentences::skipped(skipped))),
            None => Ok(lacking),
        }
    }
}
