//! What each of the game's own JSON files holds, on a disk or in a browser.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::learn::Learner;
use crate::players::{BadMemory, MemoryFile, Teaching};
use crate::sentences::say;
use crate::sitting::{Advance, Choice, Choices, Progress, Replacement, SavedGames};
use crate::words::fit;

/// The record of every game that was finished in play.
pub const HISTORY: &str = "games.pgn";

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", say!("file-damaged", detail = .0))]
    Damaged(String),
    #[error("{}", say!("file-newer"))]
    Newer,
    #[error("{}", say!("file-other-learner", learner = .0))]
    OtherLearner(&'static str),
}

impl Unreadable {
    pub fn damaged(why: impl ToString) -> Self {
        Self::Damaged(fit(&why.to_string(), 100))
    }
}

/// In `name` and `parse`, `self` is what a missing file holds.
pub trait Contents: Clone {
    type Change: Serialize + DeserializeOwned;

    /// In bytes.
    const LARGEST: usize = usize::MAX;
    /// Whether a damaged file on a disk is moved aside, so that a fresh one can take its place.
    const GIVES_WAY_IF_DAMAGED: bool = true;

    fn name(&self) -> String;

    fn parse(&self, text: &str) -> Result<Self, Unreadable>;

    fn change(&mut self, change: &Self::Change);

    fn as_stored(&self) -> impl Serialize;
}

/// Its `format` field must be at most `newest`.
pub fn parse_json<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let header: Header = serde_json::from_str(text).map_err(Unreadable::damaged)?;
    if header.format > newest {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text).map_err(Unreadable::damaged)
}

impl Contents for Learner {
    type Change = Teaching;

    /// Over a hundred times what a memory can grow to.
    const LARGEST: usize = 16 << 20;
    /// A mistyped name may lead to anyone's file.
    const GIVES_WAY_IF_DAMAGED: bool = false;

    fn name(&self) -> String {
        format!("{}.json", self.kind().word())
    }

    fn parse(&self, text: &str) -> Result<Self, Unreadable> {
        let file: MemoryFile = parse_json(text, MemoryFile::FORMAT)?;
        file.learner(self.kind(), self.bead_settings()).map_err(|bad| match bad {
            BadMemory::Damaged(why) => Unreadable::damaged(why),
            BadMemory::OtherLearner(kind) => Unreadable::OtherLearner(kind.word()),
        })
    }

    fn change(&mut self, change: &Teaching) {
        self.apply(change);
    }

    fn as_stored(&self) -> impl Serialize {
        self
    }
}

impl Contents for Choices {
    type Change = Choice;

    fn name(&self) -> String {
        "choices.json".to_owned()
    }

    fn parse(&self, text: &str) -> Result<Self, Unreadable> {
        Self::from_file(&parse_json(text, Self::FORMAT)?).map_err(Unreadable::damaged)
    }

    fn change(&mut self, change: &Choice) {
        self.apply(change);
    }

    fn as_stored(&self) -> impl Serialize {
        self.to_file()
    }
}

impl Contents for Progress {
    type Change = Advance;

    fn name(&self) -> String {
        "progress.json".to_owned()
    }

    fn parse(&self, text: &str) -> Result<Self, Unreadable> {
        parse_json(text, Self::FORMAT)
    }

    fn change(&mut self, change: &Advance) {
        self.apply(change);
    }

    fn as_stored(&self) -> impl Serialize {
        self
    }
}

impl Contents for SavedGames {
    type Change = Replacement;

    fn name(&self) -> String {
        "saved.json".to_owned()
    }

    fn parse(&self, text: &str) -> Result<Self, Unreadable> {
        match parse_json(text, Self::FORMAT) {
            Err(damage @ Unreadable::Damaged(_)) => {
                parse_json(text, 1).ok().and_then(|only| Self::from_format_1(&only)).ok_or(damage)
            }
            parsed => parsed,
        }
    }

    fn change(&mut self, change: &Replacement) {
        self.apply(change);
    }

    fn as_stored(&self) -> impl Serialize {
        self
    }
}
