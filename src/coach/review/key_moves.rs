//! The few moves of a game that are worth a second look.

use std::cmp::Reverse;

use super::{Ply, Review};
use crate::coach::{Mistake, Reason, ReasonKind};
use crate::engine::{Analysis, Expected};
use crate::game::{Cell, Cells, Mark, Outcome, Position, Value};

/// The least that the deciding move must have thrown away for good.
const DECISIVE: Expected = Expected::from_percent(4);
/// In a draw, a side that could expect this much had a win in hand.
const WINNING: Expected = Expected::from_percent(85);
/// The least by which a slip is worse than another move, or a good move better than all others.
const STRIKING: Expected = Expected::from_percent(12);
/// Moves that are this close to the best are as good.
const AS_GOOD: Expected = Expected::from_percent(3);
const MOST_SLIPS: usize = 4;
const MOST_MISSED_THREATS: usize = 2;
const MOST_GOOD_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Deciding,
    /// It left an open three or a four alone.
    MissedThreat,
    Slip,
    Good,
    Last,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyMove {
    /// Counted from 0.
    pub ply: usize,
    pub played: Cell,
    pub label: Label,
    /// The moves to play in its place, the best first.
    pub better: Vec<Cell>,
    /// With none, that they are better is only an estimate.
    pub mistake: Option<Mistake>,
}

impl KeyMove {
    pub fn mover(&self) -> Mark {
        Mark::after(self.ply)
    }

    pub fn is_fault(&self) -> bool {
        !self.better.is_empty()
    }
}

pub fn find(review: &Review) -> Vec<KeyMove> {
    let steps = &review.steps;
    let mut found: Vec<KeyMove> = Vec::new();
    let mut add = |ply: usize, label, better: Vec<Cell>| {
        if found.iter().all(|key| key.ply != ply) {
            let mistake = review.mistake(ply);
            found.push(KeyMove { ply, played: steps[ply].played, label, better, mistake });
        }
    };
    if let Some(ply) = deciding_ply(review) {
        add(ply, Label::Deciding, better_moves(review, ply));
    }
    let missed = steps.iter().map(parries_missed).enumerate();
    for (ply, parries) in
        missed.filter(|(_, parries)| !parries.is_empty()).take(MOST_MISSED_THREATS)
    {
        let mut better = better_moves(review, ply);
        if review.mistake(ply).is_none() && better.iter().all(|&cell| !parries.contains(cell)) {
            better = parries.iter().collect();
        }
        add(ply, Label::MissedThreat, better);
    }
    for ply in most_striking(steps, MOST_SLIPS, thrown_away) {
        add(ply, Label::Slip, better_moves(review, ply));
    }
    for ply in most_striking(steps, MOST_GOOD_MOVES, lead_over_others) {
        add(ply, Label::Good, Vec::new());
    }
    if review.outcome().is_some() {
        add(steps.len() - 1, Label::Last, Vec::new());
    }
    found.sort_unstable_by_key(|key| key.ply);
    found
}

/// A move that may have decided the game. They are compared field by field, so a proof outweighs
/// any estimate.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_proved: bool,
    lost_for_good: Expected,
    ply: usize,
}

/// The move that threw away the most that never came back.
fn deciding_ply(review: &Review) -> Option<usize> {
    let outcome = review.outcome()?;
    let mut candidates = Vec::new();
    for mark in Mark::BOTH {
        let result = Value::of(outcome, mark);
        let mut best_later = Expected::exactly(result);
        for (ply, step) in review.steps.iter().enumerate().rev() {
            if step.board.turn() != mark {
                continue;
            }
            let (Some(before), Some(after)) = (step.before(), step.after()) else { break };
            let lost_for_good = before.above(best_later.max(after));
            let counts = outcome != Outcome::Draw || before >= WINNING;
            if counts && lost_for_good >= DECISIVE {
                let is_proved = review.mistake(ply).is_some_and(|mistake| mistake.left == result);
                candidates.push(Candidate { is_proved, lost_for_good, ply });
            }
            best_later = best_later.max(before);
        }
    }
    candidates.into_iter().max().map(|candidate| candidate.ply)
}

fn better_moves(review: &Review, ply: usize) -> Vec<Cell> {
    let step = &review.steps[ply];
    let (Some(analysis), Some(before), Some(after)) = (&step.settled, step.before(), step.after())
    else {
        return Vec::new();
    };
    let mistake = review.mistake(ply);
    let is_better = |&(cell, expected): &(Cell, Expected)| match mistake {
        Some(mistake) => mistake.better.contains(cell),
        None => expected > after && before.above(expected) <= AS_GOOD,
    };
    let mut better = Vec::from_iter(analysis.ranked().into_iter().filter(is_better));
    // Among equals, the quickest win comes first, and then the move that is easiest to explain.
    better.sort_by_cached_key(|&(cell, expected)| {
        let win = analysis.proof(cell).filter(|proof| proof.value == Value::Win);
        let plies = win.and_then(|proof| proof.plies).unwrap_or(u8::MAX);
        (Reverse(expected), plies, !analysis.best.contains(cell), Reason::rank(step.board, cell))
    });
    better.into_iter().map(|(cell, _)| cell).collect()
}

/// If the move is proved to lose because it left a threat alone, the moves that meet that.
fn parries_missed(step: &Ply) -> Cells {
    let Ply { board, played, settled: Some(analysis), .. } = step else { return Cells::default() };
    let plies = |cell| analysis.proof(cell).filter(|it| it.value == Value::Loss)?.plies;
    let parries = |cell| {
        matches!(
            ReasonKind::of(*board, cell),
            Some(ReasonKind::Blocks | ReasonKind::StopsOpenThree)
        )
    };
    // A four wins with the next ply, and an open three with the third.
    let Some(end @ ..=4) = plies(*played) else { return Cells::default() };
    let holding_longer = board.legal_moves().filter(|cell| plies(cell).is_none_or(|it| it > end));
    if parries(*played) { Cells::default() } else { holding_longer.filter(parries) }
}

fn thrown_away(step: &Ply) -> Option<Expected> {
    Some(step.before()?.above(step.after()?))
}

/// A move that anyone would see, such as a block, leads by nothing.
fn lead_over_others(step: &Ply) -> Option<Expected> {
    let ranked = step.settled.as_ref().map(Analysis::ranked)?;
    let &(_, other) = ranked.iter().find(|&&(cell, _)| cell != step.played)?;
    let lead = step.after()?.above(other);
    let is_obvious = |reason: Reason| reason.kind == ReasonKind::Wins || reason.is_parry();
    if lead < STRIKING || Reason::of(step.board, step.played).is_some_and(is_obvious) {
        return None;
    }
    Some(lead)
}

fn most_striking(steps: &[Ply], most: usize, measure: fn(&Ply) -> Option<Expected>) -> Vec<usize> {
    let mut measured = Vec::new();
    for (ply, step) in steps.iter().enumerate() {
        if let Some(amount) = measure(step)
            && amount >= STRIKING
        {
            measured.push((ply, amount));
        }
    }
    measured.sort_by_key(|&(_, amount)| Reverse(amount));
    measured.into_iter().take(most).map(|(ply, _)| ply).collect()
}
