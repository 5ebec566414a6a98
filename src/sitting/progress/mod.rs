//! What each name has achieved: stars against the levels, and puzzles solved.

mod ladder;
mod puzzles;
mod saver;
#[cfg(test)]
mod tests;

pub use ladder::{Award, Climb, Offer};
pub use puzzles::PUZZLES_A_STEP;
pub use saver::ProgressSaver;

use crate::coach::puzzle::Puzzle;
use crate::store::{Person, ProgressFile};
use crate::words::Name;

/// Whose progress it is. All who have given no name share one.
pub type Who = Option<Name>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(ProgressFile);

/// One change. It is made to the file as that is then, so that no other copy's are lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advance {
    Solved(Who, Puzzle),
    Missed(Who, Puzzle),
    /// The same person has another name. If that one has progress of its own, both keep theirs.
    Renamed {
        from: Who,
        to: Name,
    },
}

impl Progress {
    pub fn apply(&mut self, advance: &Advance) {
        match advance {
            Advance::Solved(who, puzzle) => self.note_solved(who, puzzle),
            Advance::Missed(who, puzzle) => self.note_missed(who, puzzle),
            Advance::Renamed { from, to } => {
                let to = key(&Some(to.clone()));
                if !self.0.people.contains_key(&to)
                    && let Some(person) = self.0.people.remove(&key(from))
                {
                    self.0.people.insert(to, person);
                }
            }
        }
    }

    fn person(&self, who: &Who) -> Option<&Person> {
        self.0.people.get(&key(who))
    }

    fn person_mut(&mut self, who: &Who) -> &mut Person {
        self.0.people.entry(key(who)).or_default()
    }
}

/// In lower case, so that `mia` is `Mia`.
fn key(who: &Who) -> String {
    who.as_ref().map(|name| name.to_string().to_lowercase()).unwrap_or_default()
}
