//! How good a position is for the side to move: an estimate, or how soon it is proved to end.

use super::field::Field;
use crate::engine::Expected;
use crate::engine::expected::squeezed;
use crate::game::Bounds;

pub type Score = i32;

/// Higher than any score.
const WON: Score = 1 << 24;
/// Any score this high is a win and not an estimate.
pub const WINNING: Score = WON / 2;
pub const UNKNOWN: Bounds<Score> = Bounds { at_least: -WON, at_most: WON };
/// The score of a lead of 1.
const LEAD: f32 = 1000.0;
/// A larger lead counts as this, so that no weights can make an estimate pass for a proof.
const MOST_LEAD: f32 = 1000.0;

pub fn estimated(lead: f32) -> Score {
    (LEAD * lead.clamp(-MOST_LEAD, MOST_LEAD)) as Score
}

pub fn expected(score: Score) -> Expected {
    Expected::estimated(squeezed(score as f32 / LEAD))
}

/// The score of a win in so many plies: higher, the more cells it leaves empty.
pub fn won(field: &Field, plies: u8) -> Score {
    // No board has 256 cells, so this stays below `WON`.
    WON - 256 + field.empty().len() as Score - Score::from(plies)
}

/// The inverse of `won`.
pub fn plies_to_win(field: &Field, score: Score) -> u8 {
    (won(field, 0) - score) as u8
}
