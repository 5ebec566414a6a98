//! What a sitting asks to have written, and what comes of that.

use super::{Award, Replacement, Secret, Series};
use crate::learn::Change;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Job {
    pub replacement: Option<Replacement>,
    /// Of the replacement, if that is a friend's game.
    pub secret: Option<Secret>,
    /// A game that has just been scored, to be recorded and learned from.
    pub finished: Option<Series>,
    /// Whether a copy of the program that was killed may have recorded that game.
    pub may_be_recorded: bool,
}

/// What has come of a finished game.
#[derive(Clone, Debug, Default)]
pub struct Recorded {
    /// What any learners in it have made of it.
    pub learned: Vec<Change>,
    /// For a person who has played a level.
    pub award: Option<Award>,
}
