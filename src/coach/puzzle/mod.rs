//! Puzzles. The engine finds them in games, and proves each one.

mod attempt;
mod book;
mod finder;
mod judge;
mod line;
mod own_games;
mod pattern;
mod positions;
mod rating;
mod remark;
mod step;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, Hint, Stage};
pub use finder::{Finder, Wanted};
pub(super) use line::winning_line;
pub use own_games::{OwnGame, OwnGames};
pub use pattern::Pattern;
pub use rating::Rating;
pub use remark::Remark;
pub use step::{GAMES, Kind, Step, Topic};

use super::{Reason, Survey};
use crate::engine::{
    Budget, Defence, longest_defence, quick_losses, quick_wins, quickest_attack, solved,
};
use crate::game::{Board, Cell, Cells, Game, Position, Value};

/// More nodes than any puzzle that is posed takes to prove again.
const AMPLE: u64 = 300_000;
/// The nodes that look for a longer win after a defence.
const FURTHER: u64 = 5_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub kind: Kind,
    /// The moves that reach it.
    pub game: Game,
    /// Every move that does what is asked, which in a chain is a threat. Some legal move doesn't.
    pub answers: Cells,
    /// One solution, against the best defence. A defence's is a single move.
    pub line: Vec<Cell>,
    pub rating: Rating,
    /// If it is from the solver's own game, what they played there.
    pub played: Option<Cell>,
}

impl Puzzle {
    /// The puzzle at the end of a game's moves, if that position is one of this kind.
    pub fn new(kind: Kind, game: &Game) -> Option<Self> {
        Self::within(kind, game, &mut Budget::unlimited().with_effort(AMPLE))
    }

    fn within(kind: Kind, game: &Game, budget: &mut Budget) -> Option<Self> {
        let board = game.position();
        if board.variant().is_misere() || board.outcome().is_some() {
            return None;
        }
        let (answers, line) = if kind.is_attack() {
            attack(kind, board, budget)?
        } else {
            defence(kind, board, budget)?
        };
        if answers == board.legal_moves() || !fits(kind, board) {
            return None;
        }
        let rating = Rating::of(kind, board, answers, &line);
        Some(Self { kind, game: game.clone(), answers, line, rating, played: None })
    }

    /// The solver's, in its line.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Whether a defence does more than put the loss off, as far as a short search can tell.
    fn is_worth_making(&self) -> bool {
        let board = self.game.position();
        let first = self.line[0];
        let loses_later = |after: Board| {
            let budget = &mut Budget::unlimited().with_effort(FURTHER);
            after.outcome().is_none()
                && quickest_attack(after, Kind::Chain.most_plies(), budget).is_some()
        };
        match self.kind {
            Kind::Win | Kind::Fork | Kind::Plan | Kind::Chain => true,
            Kind::Block => !(self.answers - quick_losses(board, 4)).is_empty(),
            Kind::Defend => {
                !delays(board, self.answers).contains(first)
                    && quick_wins(board, 5).is_empty()
                    && !board.play(first).is_ok_and(loses_later)
            }
        }
    }
}

/// The answers, and a line.
fn attack(kind: Kind, board: Board, budget: &mut Budget) -> Option<(Cells, Vec<Cell>)> {
    let attack = quickest_attack(board, kind.most_plies(), budget)?;
    if !kind.plies().contains(&attack.plies) {
        return None;
    }
    let first = Reason::weightiest(board, attack.cells)?;
    let line =
        budget.part(AMPLE, |budget| line::winning_line(board, first, attack.plies, budget))?;
    let before_the_win = &line[..line.len() - 1];
    let is_unbroken = || {
        line::own_steps(board, before_the_win).all(|(board, cell)| Reason::is_threat(board, cell))
    };
    let is_whole = line.len() == usize::from(attack.plies);
    (is_whole && (kind != Kind::Chain || is_unbroken())).then_some((attack.cells, line))
}

fn defence(kind: Kind, board: Board, budget: &mut Budget) -> Option<(Cells, Vec<Cell>)> {
    let Defence { cells: answers, safe_for, .. } =
        longest_defence(board, kind.most_plies(), budget);
    if safe_for < kind.most_plies() || answers == board.legal_moves() {
        return None;
    }
    let longest =
        budget.part(4 * FURTHER, |budget| longest_defence(board, Kind::Chain.most_plies(), budget));
    let best = if longest.safe_for < safe_for { answers } else { longest.cells };
    let lasting = best - delays(board, best);
    let first = Reason::weightiest(board, if lasting.is_empty() { best } else { lasting })?;
    Some((answers, vec![first]))
}

/// Beyond 3×3, the threats among some moves. Each may only push a loss out of the search's sight.
fn delays(board: Board, moves: Cells) -> Cells {
    if board.variant().is_three_by_three() || board.variant().is_ultimate() {
        return Cells::default();
    }
    let survey = Survey::new(board);
    let threatens = |cell| survey.merits(cell).any(|it| it.kind.is_attack());
    moves.filter(|cell| threatens(cell) && !survey.merits(cell).any(Reason::is_parry))
}

/// Whether a position with answers of this kind has no simpler thing to do.
fn fits(kind: Kind, board: Board) -> bool {
    let wins_within = |plies| !quick_wins(board, plies).is_empty();
    let faces_a_win = || !quick_losses(board, 2).is_empty();
    // Only 3×3 is always solved.
    let value = solved(board).and_then(|analysis| analysis.value());
    match kind {
        Kind::Win => true,
        Kind::Block => value != Some(Value::Loss) && !wins_within(1),
        Kind::Fork => !wins_within(2) && !faces_a_win(),
        Kind::Defend => {
            value.is_none_or(|it| it == Value::Draw) && !wins_within(1) && !faces_a_win()
        }
        Kind::Plan | Kind::Chain => !wins_within(4),
    }
}
