//! What was found of one piece of work. It is stored, so that the next run need not find it again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::record::Forfeit;

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assessment {
    pub format: u32,
    pub summary: Summary,
    /// The part of its report that tells of its games.
    pub findings: String,
    /// The rest of its feedback, by name.
    pub files: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub standing: Standing,
    /// The one that was run.
    pub file: String,
    /// How many games the mark rests on.
    pub games: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Standing {
    Marked {
        mark: f64,
        error: f64,
        /// Of the points against each opponent, from 0 to 1.
        shares: Vec<f64>,
        forfeits: u64,
    },
    Failed {
        why: String,
    },
    Missing,
    /// With what to do.
    Unclear {
        why: String,
    },
}

impl Assessment {
    /// Of work that has played no game.
    pub fn of(standing: Standing) -> Self {
        let summary = Summary { standing, file: String::new(), games: 0 };
        Self { format: FORMAT, summary, findings: String::new(), files: BTreeMap::new() }
    }

    pub fn unclear(why: String) -> Self {
        Self::of(Standing::Unclear { why })
    }
}

impl Standing {
    /// Of a bot that can't play.
    pub fn after(forfeit: &Forfeit) -> Self {
        let why = forfeit.diagnosis().join(" ");
        if forfeit.is_in_doubt { Self::Unclear { why } } else { Self::Failed { why } }
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Marked { .. } => "marked",
            Self::Failed { .. } => "failed",
            Self::Missing => "missing",
            Self::Unclear { .. } => "unclear",
        }
    }

    pub fn mark(&self) -> Option<f64> {
        match self {
            Self::Marked { mark, .. } => Some(*mark),
            Self::Failed { .. } => Some(0.0),
            Self::Missing | Self::Unclear { .. } => None,
        }
    }

    pub fn error(&self) -> Option<f64> {
        match self {
            Self::Marked { error, .. } => Some(*error),
            other => other.mark(),
        }
    }

    /// What a lecturer should know, besides the mark.
    pub fn note(&self) -> Option<String> {
        match self {
            Self::Failed { why } | Self::Unclear { why } => Some(why.clone()),
            Self::Marked { forfeits: forfeits @ 1.., .. } => {
                Some(format!("It forfeited {}.", crate::words::count(*forfeits, "game")))
            }
            Self::Marked { .. } | Self::Missing => None,
        }
    }
}
