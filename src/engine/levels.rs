//! The computer's levels. They err as people do, by overlooking things, since on 3×3 searching
//! less deeply only gives draws.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::choice::search;
use super::glance::{casual, urgent};
use super::{Budget, Goal, Notes, Rng, solved};
use crate::game::{Board, Cell, Position, Rules, Variant};
use crate::words::{ParseTimeError, parse_time};

/// How often `easy` notices a threat, in percent.
const EASY_NOTICES: u32 = 50;
/// How often `easy`, as a beginner does, goes for the centre without a reason, in percent.
const EASY_CENTRES: u32 = 20;
/// How often `medium` searches, in percent. Beyond the classic game, wins and blocks alone are too weak.
const MEDIUM_LOOKS: u32 = 40;
const MEDIUM_EFFORT: u64 = 200;
/// How often `hard` looks no further than `medium` does, in percent.
const HARD_LAPSES: u32 = 20;
const HARD_EFFORT: u64 = 8_000;
/// Stars keep their meaning only if a level keeps its strength, so a better search gets less effort.
const HARD_EFFORT_IN_ULTIMATE: u64 = 4_200;
/// Or more lapses, at four in a row on so many cells, where even a little effort proves a win.
const LARGE_GRID: usize = 65;
const HARD_LAPSES_ON_A_LARGE_GRID: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Random,
    Easy,
    Medium,
    Hard,
    /// With its time for a move. Effort limits the others.
    Best(Duration),
}

impl Level {
    pub const BEST: Self = Self::Best(Duration::from_millis(500));
    pub const ALL: [Self; 5] = [Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::BEST];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best(_) => "best",
        }
    }

    /// `best` with more than its usual time counts as `best`. With less, it is something weaker.
    pub fn at_most_usual(self) -> Self {
        if let Self::Best(time) = self { Self::Best(time.min(Self::BEST.time())) } else { self }
    }

    /// The time that its budget should have.
    pub fn time(self) -> Duration {
        match self {
            Self::Best(time) => time,
            Self::Random | Self::Easy | Self::Medium | Self::Hard => Duration::MAX,
        }
    }

    /// A move, unless the game is over.
    pub fn choose(
        self,
        board: Board,
        notes: &mut Notes,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Cell> {
        match self {
            Self::Random => rng.pick(board.legal_moves()),
            Self::Best(_) => best_move(board, notes, rng, budget),
            Self::Easy => easy_move(board, rng),
            Self::Medium => medium_move(board, rng, budget),
            Self::Hard => {
                if rng.percent(lapses_of_hard(board.variant())) {
                    medium_move(board, rng, budget)
                } else if board.variant().is_ultimate() {
                    best_with_effort(HARD_EFFORT_IN_ULTIMATE, board, rng, budget)
                } else {
                    best_with_effort(HARD_EFFORT, board, rng, budget)
                }
            }
        }
    }
}

/// As the command line has it.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Best(time) if *self != Self::BEST => write!(f, "best:{time:?}"),
            level => f.write_str(level.name()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseLevelError {
    #[error("no such level")]
    Unknown,
    #[error("{0} takes nothing after a colon")]
    Detail(&'static str),
    #[error(transparent)]
    Time(#[from] ParseTimeError),
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (word, detail) = text.split_once(':').unwrap_or((text, ""));
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(word.trim());
        let level = Self::ALL.into_iter().find(is_named).ok_or(ParseLevelError::Unknown)?;
        if detail.trim().is_empty() {
            Ok(level)
        } else if level == Self::BEST {
            Ok(Self::Best(parse_time(detail)?))
        } else {
            Err(ParseLevelError::Detail(level.name()))
        }
    }
}

serde_plain::derive_serialize_from_display!(Level);
serde_plain::derive_deserialize_from_fromstr!(Level, "a level");

fn lapses_of_hard(variant: Variant) -> u32 {
    let is_large_grid = variant.rules() == Rules::Lines && variant.cells().len() >= LARGE_GRID;
    if is_large_grid && variant.line_length() == 4 {
        HARD_LAPSES_ON_A_LARGE_GRID
    } else {
        HARD_LAPSES
    }
}

fn easy_move(board: Board, rng: &mut Rng) -> Option<Cell> {
    let careful = rng.percent(EASY_NOTICES);
    let likes_centre = rng.percent(EASY_CENTRES);
    let moves = urgent(board, careful).unwrap_or_else(|| casual(board, careful));
    let centre = board.variant().centre();
    if likes_centre && moves.contains(centre) { Some(centre) } else { rng.pick(moves) }
}

fn medium_move(board: Board, rng: &mut Rng, budget: &Budget) -> Option<Cell> {
    if let Some(moves) = urgent(board, true) {
        rng.pick(moves)
    } else if board.variant() != Variant::CLASSIC && rng.percent(MEDIUM_LOOKS) {
        best_with_effort(MEDIUM_EFFORT, board, rng, budget)
    } else {
        rng.pick(casual(board, true))
    }
}

/// It keeps no notes, so that its move depends only on the position and the seed.
fn best_with_effort(effort: u64, board: Board, rng: &mut Rng, budget: &Budget) -> Option<Cell> {
    best_move(board, &mut Notes::default(), rng, &mut budget.with_effort(effort))
}

/// One of the best moves that the budget can find, unless the game is over.
fn best_move(board: Board, notes: &mut Notes, rng: &mut Rng, budget: &mut Budget) -> Option<Cell> {
    let best = match solved(board) {
        Some(known) => known.best,
        None => search(board, Goal::OneMove, notes, rng, budget).best,
    };
    rng.pick(best)
}
