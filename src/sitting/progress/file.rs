//! Each name's stars and puzzles, as `progress.json` holds them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use crate::coach::puzzle::Rating;
use crate::game::Variant;
use crate::words::Name;

/// By a game's name, and then by a level's or a kind of puzzle's.
type ByGame<T> = BTreeMap<String, BTreeMap<String, T>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressFile {
    #[serde(serialize_with = "newest")]
    format: u32,
    /// By name, in lower case. Those who have given none share the empty name.
    pub people: BTreeMap<String, Person>,
    /// What each name, in lower case, was corrected to. Finished games still have the old one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub corrected: BTreeMap<String, Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub ladder: ByGame<Rung>,
    pub puzzles: ByGame<Solving>,
    /// By a game's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub ratings: BTreeMap<String, Skill>,
    /// That of the last puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_game: Option<Variant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub rating: Rating,
    /// How many have moved it.
    pub puzzles: u32,
}

impl Default for Skill {
    fn default() -> Self {
        Self { rating: Rating::FIRST, puzzles: 0 }
    }
}

/// How someone does against one level of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rung {
    pub stars: u8,
    /// The results so far that lead to an offer of something harder.
    pub towards_offer: u8,
    pub was_offered: bool,
}

/// How someone does at one kind of puzzle on one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Solving {
    pub solved: u32,
    /// The puzzles that are to come back, each as the moves that reach it.
    pub missed: Vec<String>,
    /// Likewise, the latest of those from their own games that are solved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub done: Vec<String>,
}

impl Person {
    pub fn absorb(&mut self, other: Self) {
        combine(&mut self.ladder, other.ladder, |own, other| {
            own.stars = own.stars.max(other.stars);
            own.towards_offer = own.towards_offer.max(other.towards_offer);
            own.was_offered |= other.was_offered;
        });
        combine(&mut self.puzzles, other.puzzles, |own, other| {
            own.solved = own.solved.max(other.solved);
            add_new(&mut own.missed, other.missed);
            add_new(&mut own.done, other.done);
        });
        for (game, skill) in other.ratings {
            let own = self.ratings.entry(game).or_default();
            if skill.puzzles > own.puzzles {
                *own = skill;
            }
        }
        self.last_game = self.last_game.or(other.last_game);
    }
}

fn add_new(own: &mut Vec<String>, other: Vec<String>) {
    for puzzle in other {
        if !own.contains(&puzzle) {
            own.push(puzzle);
        }
    }
}

/// Format 1 only lacks some fields, so it is read as it is, and written as the newest.
fn newest<S: Serializer>(_: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(ProgressFile::FORMAT)
}

fn combine<T: Default>(own: &mut ByGame<T>, other: ByGame<T>, absorb: fn(&mut T, T)) {
    for (game, entries) in other {
        let own = own.entry(game).or_default();
        for (name, entry) in entries {
            absorb(own.entry(name).or_default(), entry);
        }
    }
}

impl ProgressFile {
    pub const FORMAT: u32 = 2;
}

impl Default for ProgressFile {
    fn default() -> Self {
        Self { format: Self::FORMAT, people: BTreeMap::new(), corrected: BTreeMap::new() }
    }
}
