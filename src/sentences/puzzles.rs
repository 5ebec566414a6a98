//! The steps of the path, and what a solver is told.

use super::board::short_by;
use super::coach::{Subject, reason};
use super::{cell, list, paragraph, say, small_board};
use crate::coach::puzzle::{Attempt, Hint, Kind, Puzzle, Rating, Remark, Step, Topic};
use crate::game::{Mark, Position, Ultimate};

pub fn step_title(step: Step) -> String {
    let is_ultimate = step.variant.is_ultimate();
    let kind = match step.topic {
        Topic::Idea(kind) => kind,
        Topic::Mix => return say!("step-mix"),
        Topic::Mine => return say!("step-mine"),
    };
    match kind {
        Kind::Win => say!("step-win"),
        Kind::Block => say!("step-block"),
        Kind::Fork if is_ultimate => say!("step-fork-ultimate"),
        Kind::Fork => say!("step-fork"),
        Kind::Defend if is_ultimate => say!("step-defend-ultimate"),
        Kind::Defend => say!("step-defend"),
        Kind::Plan => say!("step-plan"),
        Kind::Chain => say!("step-chain"),
    }
}

/// The one sentence that a step opens with, under a picture in which `mover` is to move.
pub fn step_idea(step: Step, mover: Mark) -> String {
    let other = mover.opponent();
    let kind = match step.topic {
        Topic::Idea(kind) => kind,
        Topic::Mix => return say!("idea-mix"),
        Topic::Mine => return say!("idea-mine"),
    };
    if step.variant.is_ultimate() {
        return match kind {
            Kind::Win => say!("idea-win-ultimate"),
            Kind::Block => say!("idea-block-ultimate", other),
            Kind::Fork => say!("idea-fork-ultimate", other),
            Kind::Defend => say!("idea-defend-ultimate", other),
            Kind::Plan => say!("idea-plan-ultimate", other),
            Kind::Chain => say!("idea-chain-ultimate", other),
        };
    }
    let [three, four, length] = [2, 1, 0].map(|marks| short_by(marks, step.variant));
    match kind {
        Kind::Win => say!("idea-win", four, length),
        Kind::Block => say!("idea-block", other, four),
        Kind::Fork => say!("idea-fork", other),
        Kind::Defend if step.variant.line_length() > 3 => say!("idea-defend-open-three", three),
        Kind::Defend => say!("idea-defend", other),
        Kind::Plan => say!("idea-plan", other),
        Kind::Chain => say!("idea-chain", other),
    }
}

pub fn no_puzzles(step: Step) -> String {
    if step.topic == Topic::Mine { say!("puzzles-none-of-yours") } else { say!("puzzles-none") }
}

/// Its rating, or the move that they made there.
pub fn about_puzzle(puzzle: &Puzzle) -> String {
    match puzzle.played {
        Some(played) => say!("puzzle-from-your-game", cell = cell(played, puzzle.game.variant())),
        None => say!("puzzle-rating", rating = puzzle.rating.0),
    }
}

pub fn rating_change((rating, change): (Rating, i32)) -> String {
    let points = change.unsigned_abs();
    let rating = rating.0;
    if change > 0 {
        say!("rating-rose", rating, points)
    } else {
        say!("rating-fell", rating, points)
    }
}

fn task(puzzle: &Puzzle) -> String {
    let other = puzzle.game.position().turn().opponent();
    match puzzle.kind {
        Kind::Win => say!("task-win"),
        Kind::Block => say!("task-block", other),
        Kind::Fork if puzzle.game.variant().is_ultimate() => say!("task-fork-ultimate"),
        Kind::Fork => say!("task-fork"),
        Kind::Defend => say!("task-defend", other),
        Kind::Plan => say!("task-plan"),
        Kind::Chain => say!("task-chain", moves = say!("number", number = puzzle.moves())),
    }
}

pub fn remark(attempt: &Attempt) -> String {
    let other = attempt.solver().opponent();
    let named = |reply| cell(reply, attempt.game().variant());
    match attempt.remark() {
        Remark::Task => task(attempt.puzzle()),
        Remark::TooSlow => say!("remark-too-slow"),
        Remark::Unsure => say!("remark-unsure"),
        Remark::Right { merit, reply, can_win } => {
            let mut sentences = vec![say!("remark-yes")];
            sentences.extend(merit.map(|merit| reason(merit, Subject::JustMade)));
            sentences.push(say!("tries", mark = other, cell = named(reply)));
            sentences.push(if can_win {
                say!("remark-now-win")
            } else {
                say!("remark-keep-going")
            });
            paragraph(sentences)
        }
        Remark::EndsWithNoWin => say!("remark-no-win"),
        Remark::LosesAtOnce(reply) => say!("remark-loses-at-once", other, cell = named(reply)),
        Remark::LosesLater(reply) => say!("remark-loses-later", other, cell = named(reply)),
        Remark::LetsTheWinGo(reply) => say!("remark-win-is-gone", other, cell = named(reply)),
        Remark::BreaksTheChain(reply) => say!("remark-chain-is-broken", other, cell = named(reply)),
        Remark::WinWasShown => say!("remark-win-was-shown"),
        Remark::SawTheWin => say!("remark-saw-the-win"),
        Remark::Forked => say!("remark-forked", other),
        Remark::LeftNoWayOut => say!("remark-no-way-out", other),
        Remark::Parried(merit) => reason(merit, Subject::JustMade),
        Remark::Blocked => say!("remark-blocked", other),
        Remark::Defended => say!("remark-defended", other),
    }
}

/// What the hint says, once it is asked for.
pub fn hint(attempt: &Attempt) -> Option<String> {
    let variant = attempt.game().variant();
    let other = attempt.solver().opponent();
    Some(match attempt.hint() {
        Hint::None => return None,
        Hint::Cells => match (attempt.lights_a_threat(), variant.is_ultimate()) {
            (true, true) => say!("clue-wants-boards", other),
            (true, false) => say!("clue-wants-cells", other),
            (false, true) => say!("clue-look-at-boards"),
            (false, false) => say!("clue-look-at-cells"),
        },
        Hint::Move => say!("clue-play", cell = cell(attempt.answer()?, variant)),
    })
}

/// The first hint, for those who can't see its cells lit.
pub fn lit_cells(attempt: &Attempt) -> String {
    let variant = attempt.game().variant();
    let mut names = Vec::new();
    for lit in attempt.lit() {
        let name = if variant.is_ultimate() {
            small_board(Ultimate::split(lit).0)
        } else {
            cell(lit, variant)
        };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    say!("clue-look-at", cells = list(names))
}
