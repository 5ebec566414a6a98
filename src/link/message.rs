//! What two computers say to each other, as a line of JSON each.
//!
//! A state or a wish says all that its sender has to say. So one that is heard twice changes
//! nothing, and one that is lost is made up for by the next.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::words::Name;

/// The protocol's version. A later release may add fields to it, and must keep speaking it.
pub const PROTOCOL: u32 = 1;
/// In characters, so that the longest game still fits in a line.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    Hello(Hello),
    Refused { why: Why },
    State(State),
    Wish(Wish),
    Bye {},
}

/// A guest's first line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub secret: Option<u32>,
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    Code,
    Full,
    Version,
}

/// How things stand, by the host's word. The score is of the games before this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub table: u32,
    pub variant: String,
    pub best_of: Option<NonZeroU32>,
    pub host: Party,
    pub guest: Party,
    pub draws: u32,
    /// From 1. The host is X in the odd ones.
    pub game: u32,
    pub moves: String,
    /// Whether the host has asked for the next game.
    pub ready: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub name: Option<String>,
    pub wins: u32,
}

/// What the guest would like, having seen so many moves of that game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub game: u32,
    pub seen: usize,
    #[serde(rename = "move")]
    pub cell: Option<String>,
    pub ready: bool,
}

impl Message {
    pub fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }

    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// A name from the other computer, or for it, as text that is safe to show.
pub fn tidy_name(text: Option<&str>) -> Option<Name> {
    Name::new(&String::from_iter(text?.chars().take(LONGEST_NAME)))
}

pub fn name_to_send(name: Option<&Name>) -> Option<String> {
    Some(tidy_name(Some(&name?.to_string()))?.to_string())
}
