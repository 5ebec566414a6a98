//! Sets of places on a 3×3 board, with a table for what a search asks of them.

use std::hint::select_unpredictable;
use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

use crate::game::Cells;

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const SETS: usize = 1 << 9;

/// What is known of a set.
#[derive(Clone, Copy)]
struct Facts {
    len: u8,
    lines: u8,
    completions: Nine,
}

static FACTS: [Facts; SETS] = {
    let empty = Facts { len: 0, lines: 0, completions: Nine::NONE };
    let mut table = [empty; SETS];
    let mut set = 1;
    while set < SETS {
        // The facts of the set without its lowest member are known, and need only adding to.
        let mut facts = table[set & (set - 1)];
        facts.len += 1;
        let mut line = 0;
        while line < LINES.len() {
            let [a, b, c] = LINES[line];
            let missing = (1_usize << a | 1 << b | 1 << c) & !set;
            if missing.count_ones() < 3 {
                facts.lines |= 1 << line;
            }
            facts.completions.0 |= match missing.count_ones() {
                0 => 1 << a | 1 << b | 1 << c,
                1 => missing as u16,
                _ => 0,
            };
            line += 1;
        }
        table[set] = facts;
        set += 1;
    }
    table
};

/// A set of places, 0 to 8 in reading order: cells of a small board, or small boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nine(u16);

impl Nine {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0o777);

    pub fn only(place: u8) -> Self {
        Self(1 << place)
    }

    /// From the lowest nine bits.
    pub fn from_bits(bits: u16) -> Self {
        Self(bits) & Self::ALL
    }

    pub fn contains(self, place: u8) -> bool {
        self.0 >> place & 1 == 1
    }

    pub fn any(self) -> bool {
        self != Self::NONE
    }

    pub fn len(self) -> u32 {
        self.facts().len.into()
    }

    /// This set if the condition holds, and else nothing. It costs no branch.
    pub fn when(self, condition: bool) -> Self {
        Self(self.0 * u16::from(condition))
    }

    /// This set, or the other if this is empty.
    pub fn or(self, other: Self) -> Self {
        select_unpredictable(self.any(), self, other)
    }

    /// The places that are in a line with two of this set's.
    pub fn completions(self) -> Self {
        self.facts().completions
    }

    /// The `LINES` that pass through the set, a bit each.
    pub fn lines(self) -> u8 {
        self.facts().lines
    }

    /// The places of these `LINES`.
    pub fn in_lines(lines: u8) -> Self {
        static PLACES: [Nine; 256] = {
            let mut table = [Nine::NONE; 256];
            let mut lines: usize = 1;
            while lines < table.len() {
                let [a, b, c] = LINES[lines.trailing_zeros() as usize];
                table[lines].0 = table[lines & (lines - 1)].0 | 1 << a | 1 << b | 1 << c;
                lines += 1;
            }
            table
        };
        PLACES[usize::from(lines)]
    }

    /// Whether all of the `LINES` pass through the set.
    pub fn blocks_every_line(self) -> bool {
        self.lines() == u8::MAX
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        iter::from_fn(move || {
            if !self.any() {
                return None;
            }
            let first = self.0.trailing_zeros() as u8;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    fn facts(self) -> &'static Facts {
        // The remainder changes nothing, but spares a bounds check.
        &FACTS[usize::from(self.0) % SETS]
    }
}

impl From<Cells> for Nine {
    fn from(places: Cells) -> Self {
        Self(places.iter().map(|place| 1 << place.place_of_nine()).sum())
    }
}

impl BitAnd for Nine {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Nine {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Nine {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
