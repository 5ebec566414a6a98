//! Each name's stars and puzzles, as `progress.json` holds them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// By a game's name, and then by a level's or a kind of puzzle's.
type ByGame<T> = BTreeMap<String, BTreeMap<String, T>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgressFile {
    format: u32,
    /// By name, in lower case. Those who have given none share the empty name.
    pub people: BTreeMap<String, Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    pub ladder: ByGame<Rung>,
    pub puzzles: ByGame<Solving>,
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
            for puzzle in other.missed {
                if !own.missed.contains(&puzzle) {
                    own.missed.push(puzzle);
                }
            }
        });
    }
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
    pub const FORMAT: u32 = 1;
}

impl Default for ProgressFile {
    fn default() -> Self {
        Self { format: Self::FORMAT, people: BTreeMap::new() }
    }
}
