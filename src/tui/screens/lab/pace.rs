//! How fast games go by.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub words: &'static str,
    pub interval: Duration,
    pub stride: Stride,
}

/// What one tick plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    OneMove,
    Games(u32),
}

const fn pace(words: &'static str, milliseconds: u64, stride: Stride) -> Pace {
    Pace { words, interval: Duration::from_millis(milliseconds), stride }
}

/// Those that `+` and `-` go through.
pub const PACES: [Pace; 5] = [
    pace("slow", 900, Stride::OneMove),
    pace("brisk", 250, Stride::OneMove),
    pace("10 games a second", 100, Stride::Games(1)),
    pace("100 games a second", 50, Stride::Games(5)),
    pace("2,000 games a second", 50, Stride::Games(100)),
];
pub const DRILL_PACE: Pace = pace("", 100, Stride::Games(5));
/// Before a box is rewarded, and before a last empty cell is taken.
pub const MOMENT: Pace = pace("", 700, Stride::OneMove);
