//! Who plays, as it is written on the command line.

use std::str::FromStr;

use crate::text::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human(Option<Name>),
}

impl Default for Player {
    fn default() -> Self {
        Self::Human(None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePlayerError {
    #[error("no such player; write human, or human:NAME")]
    Unknown,
}

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, detail) = text.split_once(':').unwrap_or((text, ""));
        match kind.trim().to_lowercase().as_str() {
            "human" => Ok(Self::Human(Name::new(detail))),
            _ => Err(ParsePlayerError::Unknown),
        }
    }
}
