//! How fast games go by.

use std::time::Duration;

use crate::sentences::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub interval: Duration,
    pub stride: Stride,
}

/// What one tick plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    OneMove,
    Games(u32),
}

const fn pace(milliseconds: u64, stride: Stride) -> Pace {
    Pace { interval: Duration::from_millis(milliseconds), stride }
}

/// Those that `+` and `-` go through.
pub const PACES: [Pace; 5] = [
    pace(900, Stride::OneMove),
    pace(250, Stride::OneMove),
    pace(100, Stride::Games(1)),
    pace(50, Stride::Games(5)),
    pace(50, Stride::Games(100)),
];
pub const DRILL_PACE: Pace = pace(100, Stride::Games(10));
/// Before a box is rewarded, and before a last empty cell is taken.
pub const MOMENT: Pace = pace(700, Stride::OneMove);

impl Pace {
    pub fn in_words(self) -> String {
        match self.stride {
            Stride::Games(games) => {
                let a_second = (f64::from(games) / self.interval.as_secs_f64()).round() as usize;
                say!("lab-pace", games = sentences::grouped(a_second))
            }
            Stride::OneMove if self == PACES[0] => say!("lab-pace-slow"),
            Stride::OneMove => say!("lab-pace-brisk"),
        }
    }
}
