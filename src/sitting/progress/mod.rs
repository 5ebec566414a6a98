//! What each name has achieved: stars against the levels, puzzles solved, and ratings.

mod corrections;
mod file;
mod ladder;
mod puzzles;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use ladder::{Award, Climb, Offer};
pub use puzzles::{PUZZLES_A_STEP, PuzzleId, Trial};

use super::Who;
use crate::coach::puzzle::GAMES;
use crate::game::Variant;
use crate::words::Name;
use file::{Person, ProgressFile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(ProgressFile);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advance {
    Climbed(Climb),
    Solved(Who, PuzzleId),
    Missed(Who, PuzzleId),
    Tried(Who, Trial),
    /// The same person has another name. If that one has progress of its own, both keep theirs.
    Renamed {
        from: Who,
        to: Name,
    },
    /// Someone has played under a name that was corrected.
    TakenAgain(Name),
}

impl Progress {
    pub const FORMAT: u32 = ProgressFile::FORMAT;

    pub fn apply(&mut self, advance: &Advance) {
        match advance {
            Advance::Climbed(climb) => _ = self.climb(climb),
            Advance::Solved(who, puzzle) => self.note_solved(who, puzzle),
            Advance::Missed(who, puzzle) => self.note_missed(who, puzzle),
            Advance::Tried(who, trial) => self.note_trial(who, *trial),
            Advance::TakenAgain(name) => _ = self.0.corrected.remove(&key(&Some(name.clone()))),
            Advance::Renamed { from, to } => {
                if let Some(wrong) = from {
                    self.note_correction(wrong, to);
                }
                let to = key(&Some(to.clone()));
                if !self.0.people.contains_key(&to)
                    && let Some(person) = self.0.people.remove(&key(from))
                {
                    self.0.people.insert(to, person);
                }
            }
        }
    }

    /// Takes the better of the two in everything, so that doing it twice changes nothing.
    pub fn absorb(&mut self, other: Self) {
        self.absorb_corrections(other.0.corrected);
        for (name, person) in other.0.people {
            self.0.people.entry(name).or_default().absorb(person);
        }
    }

    /// The usual games, and any others in which they have something to show.
    pub fn games(&self, who: &Who) -> Vec<Variant> {
        let mut games = GAMES.clone();
        let Some(person) = self.person(who) else { return games };
        for game in person.ladder.keys().chain(person.puzzles.keys()).flat_map(|it| it.parse()) {
            if !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }

    pub fn knows(&self, who: &Who) -> bool {
        self.person(who).is_some()
    }

    fn person(&self, who: &Who) -> Option<&Person> {
        self.0.people.get(&key(who))
    }

    fn person_mut(&mut self, who: &Who) -> &mut Person {
        self.0.people.entry(key(who)).or_default()
    }
}

/// In lower case, so that `mia` is `Mia`.
pub(super) fn key(who: &Who) -> String {
    who.as_ref().map(|name| name.to_string().to_lowercase()).unwrap_or_default()
}
