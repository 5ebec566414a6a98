//! What two friends' computers say to each other.
//!
//! Each message says all that its sender has to say. So one that is heard twice changes nothing, and
//! one that is lost is made up for by the next.

use serde::{Deserialize, Serialize};

use super::{Proposal, Sheet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// A guest's, until it has heard a state.
    Join {
        name: Option<String>,
        /// As the guest saved it, if it is coming back.
        sheet: Option<Sheet>,
    },
    /// Another guest has the seat.
    Full {},
    State(State),
    Wish(Wish),
    Bye {},
}

/// How things stand, by the host's word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub sheet: Sheet,
    #[serde(flatten)]
    pub asks: Asks,
}

/// What the guest would like, having seen this sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub sheet: Sheet,
    #[serde(rename = "move")]
    pub cell: Option<String>,
    pub resigns: bool,
    #[serde(flatten)]
    pub asks: Asks,
}

/// What one side asks for, and gets once the other asks for it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asks {
    /// For the next game.
    pub ready: bool,
    /// It lapses at the next move.
    pub change: Option<Proposal>,
}

impl Message {
    pub fn parse(json: &[u8]) -> Option<Self> {
        serde_json::from_slice(json).ok()
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
