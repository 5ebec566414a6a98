//! A guess at who is winning a game of Ultimate, from each side's chance of each small board.
//!
//! The weights are a least-squares fit to the results of games that the search played against itself.

use std::array;
use std::sync::LazyLock;

use super::nine::{LINES, Nine, PAIRS};
use crate::game::{ByMark, Mark};

/// What each part of a position adds to a side's lead.
pub struct Weights {
    /// For each line of boards that the side can expect.
    line: Phased,
    /// For each board that it can expect.
    board: Phased,
    /// For having the move.
    pub turn: f32,
    /// For having a free move with which it can take a board.
    pub free_board: f32,
}

/// A weight that shifts as the boards close.
struct Phased {
    base: f32,
    late: f32,
}

impl Phased {
    fn at(&self, open_boards: u32) -> f32 {
        self.base + self.late / (open_boards + 1) as f32
    }
}

impl Weights {
    pub const LINE_ONLY: Self = Self {
        line: Phased { base: 2.9, late: -6.2 },
        board: Phased { base: 0.16, late: -0.46 },
        turn: 0.06,
        free_board: 0.26,
    };
    pub const MAJORITY: Self = Self {
        line: Phased { base: 3.3, late: -7.0 },
        board: Phased { base: 0.19, late: 2.0 },
        turn: 0.13,
        free_board: 0.49,
    };

    /// X's lead from the marks alone.
    pub fn lead_of_x(&self, marks: &ByMark<[Nine; 9]>, open_boards: u32) -> f32 {
        let table = &**CHANCES;
        let chances: [_; 9] =
            array::from_fn(|it| table[marks[Mark::X][it].pair(marks[Mark::O][it])]);
        let lead = |of: &dyn Fn(Mark) -> f32| of(Mark::X) - of(Mark::O);
        let boards = lead(&|mark| chances.iter().map(|chance| chance[mark]).sum());
        let lines = lead(&|mark| {
            LINES
                .iter()
                .map(|&[a, b, c]| chances[a][mark] * chances[b][mark] * chances[c][mark])
                .sum()
        });
        self.line.at(open_boards) * lines + self.board.at(open_boards) * boards
    }
}

/// Each side's chance of a small board, by the `pair` of X's places and O's.
static CHANCES: LazyLock<Vec<ByMark<f32>>> = LazyLock::new(|| {
    let mut table = vec![ByMark::default(); PAIRS];
    for x in Nine::ALL.subsets() {
        for o in (Nine::ALL - x).subsets() {
            table[x.pair(o)] = ByMark::new(chance(x, o), chance(o, x));
        }
    }
    table
});

fn chance(own: Nine, other: Nine) -> f32 {
    if own.has_line() || other.has_line() {
        return own.has_line().into();
    }
    let claim_of_nobody = 1.0;
    claim(own, other) / (claim(own, other) + claim(other, own) + claim_of_nobody)
}

/// How strong a side is in a small board that nobody has won: a weighted sum of the lines that it
/// can still make, those that it has begun, and the places that would win.
fn claim(own: Nine, other: Nine) -> f32 {
    let live = Nine::ALL.lines() & !other.lines();
    let begun = live & own.lines();
    let winning_places = own.completions() - other;
    0.06 * live.count_ones() as f32
        + 0.12 * begun.count_ones() as f32
        + 0.31 * f32::from(winning_places.any())
        + 0.22 * winning_places.len() as f32
}
