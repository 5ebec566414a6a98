//! A corrected name takes its finished games along, though their records stay as they were written.

use std::collections::BTreeMap;

use super::{Advance, Progress, key};
use crate::game::Mark;
use crate::record::{Record, Title};
use crate::words::Name;

impl Progress {
    pub(super) fn note_correction(&mut self, wrong: &Name, right: &Name) {
        let wrong = key(&Some(wrong.clone()));
        for name in self.0.corrected.values_mut() {
            if key(&Some(name.clone())) == wrong {
                *name = right.clone();
            }
        }
        self.0.corrected.insert(wrong, right.clone());
        self.0.corrected.remove(&key(&Some(right.clone())));
    }

    /// A spelling that has a page here is someone's own, and stays so.
    pub(super) fn absorb_corrections(&mut self, others: BTreeMap<String, Name>) {
        for (wrong, right) in others {
            if !self.0.people.contains_key(&wrong) {
                self.0.corrected.entry(wrong).or_insert(right);
            }
        }
    }

    /// With the names that its players have now.
    pub fn corrected(&self, mut record: Record) -> Record {
        for mark in Mark::BOTH {
            if let Some(right) = self.correction(&record, mark) {
                record.sides[mark].name = Title::Given(right.to_string());
            }
        }
        record
    }

    /// A game that has just been played under an old spelling is someone else's. Nothing then says
    /// whose the earlier ones were, so they keep the name that they have.
    pub fn names_taken_again(&self, record: &Record) -> Vec<Advance> {
        let reused = Mark::BOTH.into_iter().filter(|&mark| self.correction(record, mark).is_some());
        reused.filter_map(|mark| record.sides[mark].person()).map(Advance::TakenAgain).collect()
    }

    fn correction(&self, record: &Record, mark: Mark) -> Option<&Name> {
        if record.is_person_here(mark) {
            self.0.corrected.get(&key(&record.sides[mark].person()))
        } else {
            None
        }
    }
}
