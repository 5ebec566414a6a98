//! How hard a puzzle is, and how good a solver, on one scale.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Kind;
use super::line::own_steps;
use crate::coach::{Reason, ReasonKind, Survey};
use crate::engine::{Expected, completing_cells, quick_losses};
use crate::game::{Board, Cell, Cells, Position, Value};

/// A win in one move, in two, and so on.
const BY_LENGTH: [u16; 10] = [400, 650, 950, 1250, 1500, 1700, 1900, 2050, 2200, 2350];
/// Stopping a win in one, two or three.
const BY_THREAT: [u16; 3] = [500, 750, 1000];
const A_QUIET_MOVE: u16 = 70;
const A_TEMPTING_MOVE: u16 = 30;
const MOST_TEMPTING_MOVES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(pub u16);

impl Rating {
    /// A beginner's.
    pub const FIRST: Self = Self(600);
    pub const RANGE: RangeInclusive<Self> = Self(100)..=Self(3000);

    /// From its length, its quiet moves, and the wrong moves that look as good as the right one.
    pub(super) fn of(kind: Kind, board: Board, answers: Cells, line: &[Cell]) -> Self {
        let base = match kind {
            Kind::Block => BY_THREAT[0],
            Kind::Defend if quick_losses(board, 4).is_empty() => BY_THREAT[2],
            Kind::Defend => BY_THREAT[1],
            Kind::Win | Kind::Fork | Kind::Plan | Kind::Chain => {
                let quiet = own_steps(board, line).filter(|&(board, cell)| is_quiet(board, cell));
                BY_LENGTH[line.len().div_ceil(2) - 1] + A_QUIET_MOVE * quiet.count() as u16
            }
        };
        let tempting = tempting_moves(board, answers).len().min(MOST_TEMPTING_MOVES);
        Self(base + A_TEMPTING_MOVE * tempting as u16)
    }

    /// How far it is from the ratings that puzzles of a kind usually have.
    pub(super) fn distance_from(self, kind: Kind) -> u16 {
        let (least, most) = match kind {
            Kind::Win => (400, 450),
            Kind::Block => (500, 600),
            Kind::Fork => (650, 900),
            Kind::Defend => (750, 1200),
            Kind::Plan => (950, 1300),
            Kind::Chain => (1350, 2400),
        };
        self.0.abs_diff(self.0.clamp(least, most))
    }

    pub fn distance(self, other: Self) -> u16 {
        self.0.abs_diff(other.0)
    }

    /// A solver's, by Elo's rule, as if the puzzle were an opponent. The first few count most.
    pub fn after(self, puzzle: Self, result: Value, earlier_puzzles: u32) -> Self {
        let weight = (160.0 - 8.0 * f64::from(earlier_puzzles)).max(48.0);
        let lead = f64::from(self.0) - f64::from(puzzle.0);
        let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let rating = Self(
            (f64::from(self.0) + weight * (Expected::exactly(result).share() - expected)).round()
                as u16,
        );
        rating.clamp(*Self::RANGE.start(), *Self::RANGE.end())
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whether a move neither wins, nor makes a four, nor takes a small board.
pub(super) fn is_quiet(board: Board, cell: Cell) -> bool {
    let mover = board.turn();
    match (board, board.play(cell)) {
        (_, Ok(next)) if next.outcome().is_some() => false,
        (_, Ok(Board::Grid(next))) => completing_cells(&next, mover).is_empty(),
        (Board::Ultimate(before), Ok(Board::Ultimate(next))) => {
            before.boards_won_by(mover) == next.boards_won_by(mover)
        }
        _ => false,
    }
}

/// The wrong moves that threaten something, or that look no worse than every right one.
fn tempting_moves(board: Board, answers: Cells) -> Cells {
    let survey = Survey::new(board);
    let motif = |cell| motif(&survey, cell);
    let best = answers.iter().filter_map(motif).min();
    (board.legal_moves() - answers).filter(|cell| match (motif(cell), best) {
        (Some(kind), Some(best)) => {
            kind.is_attack()
                || kind < best
                || kind.is_like(best)
                || matches!(kind, ReasonKind::TakesBoard(_))
        }
        (kind, _) => kind.is_some(),
    })
}

/// What a move seems to do, to someone who doesn't look ahead.
pub(super) fn motif(survey: &Survey, cell: Cell) -> Option<ReasonKind> {
    let is_plain =
        |it: &Reason| !matches!(it.kind, ReasonKind::Traps(_) | ReasonKind::ForcesGift(_));
    survey.merits(cell).find(is_plain).map(|reason| reason.kind)
}
