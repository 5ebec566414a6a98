use serde::{Deserialize, Serialize};

use crate::game::Value;

const WHOLE: u16 = 1000;
/// How far an estimate stays from either end, which only a proof may reach. A win that the threat
/// search sees, but can't prove, comes about that much less often than always.
const DOUBT: u16 = 20;

/// The score that a side can expect, in thousandths of a win. A draw is half a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Expected(u16);

impl Expected {
    pub const EVEN: Self = Self(WHOLE / 2);

    pub const fn from_percent(percent: u16) -> Self {
        Self(10 * percent)
    }

    pub fn exactly(value: Value) -> Self {
        match value {
            Value::Loss => Self(0),
            Value::Draw => Self::EVEN,
            Value::Win => Self(WHOLE),
        }
    }

    /// From a search's result, which runs from -1, a loss, to 1, a win.
    pub(super) fn estimated(result: f32) -> Self {
        let thousandths = ((result + 1.0) / 2.0 * f32::from(WHOLE)).round() as u16;
        Self(thousandths.clamp(DOUBT, WHOLE - DOUBT))
    }

    /// From -1, a loss, to 1, a win.
    pub(super) fn result(self) -> f32 {
        2.0 * self.share() as f32 - 1.0
    }

    /// The other side's.
    pub fn reversed(self) -> Self {
        Self(WHOLE - self.0)
    }

    /// By how much it is above another, if it is.
    pub fn above(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// From 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(WHOLE)
    }

    pub fn percent(self) -> u16 {
        (self.0 + 5) / 10
    }
}

/// A lead of any size as a result from -1 to 1. It needs only a square root, which every machine
/// rounds alike.
pub(super) fn squeezed(lead: f32) -> f32 {
    lead / (1.0 + lead * lead).sqrt()
}
