//! A game looked back on: who was ahead, and the moves that mattered.
//!
//! A review asks for searches of a fixed effort, and fills in as it is given them, so it comes out
//! the same on every machine. It first looks at every position, from the last to the first, and
//! then looks deeper at the move that seems to have decided the game, until that stands the test.

mod key_moves;
mod lesson;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use key_moves::{KeyMove, Label};
pub use lesson::{Account, Gain, Judgement, Lesson};

use super::Mistake;
use crate::engine::{self, Analysis, Budget, Expected, Proof};
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Value, Variant};

/// The nodes that the first look shares among a game's positions, and the most that one gets.
const FIRST_LOOK: u64 = 2_000_000;
const MOST_FOR_A_GLANCE: u64 = 60_000;
/// The nodes of one deeper look, and how many of those a game may get.
const DEEP_LOOK: u64 = 500_000;
const MOST_DEEP_LOOKS: usize = 8;
/// A simulation in a tree takes about as long as so many nodes of any other search.
const SIMULATION_COST: u64 = 5;
/// A brief review's searches have this much less effort.
const BREVITY: u64 = 5;

/// A search that a review asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    game: Arc<Game>,
    /// It is of the position after so many moves.
    ply: usize,
    effort: u64,
    is_deep: bool,
}

/// What a probe has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    probe: Probe,
    analysis: Analysis,
}

impl Probe {
    pub fn run(&self, budget: &Budget) -> Finding {
        let board =
            self.game.steps().nth(self.ply).map_or(self.game.position(), |(board, _)| board);
        let variant = board.variant();
        let cost = if variant.is_misere() || variant.is_ultimate() { SIMULATION_COST } else { 1 };
        let analysis = engine::analyze(board, &mut budget.with_effort(self.effort / cost));
        Finding { probe: self.clone(), analysis }
    }
}

/// One move of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Ply {
    board: Board,
    played: Cell,
    /// Of the position, as its own search left it.
    searched: Option<Analysis>,
    is_deep: bool,
    /// The same, with what the later positions show of the move that was played.
    settled: Option<Analysis>,
}

impl Ply {
    /// What the mover could expect before the move.
    fn before(&self) -> Option<Expected> {
        self.settled.as_ref()?.expected()
    }

    /// What the mover could expect after it.
    fn after(&self) -> Option<Expected> {
        self.settled.as_ref()?.expected_of(self.played)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Arc<Game>,
    steps: Vec<Ply>,
    end: Board,
    /// Of the last position, where the game stopped short of its end.
    end_searched: Option<Analysis>,
    key_moves: Vec<KeyMove>,
    /// What each search's effort is divided by.
    thrift: u64,
}

impl Review {
    /// On 3×3 it is complete at once.
    pub fn new(game: &Game) -> Self {
        let solved = |board| engine::solved(board).cloned();
        let step = |(board, played)| {
            let searched = solved(board);
            Ply { board, played, is_deep: searched.is_some(), searched, settled: None }
        };
        let end = game.position();
        let end_searched =
            if end.outcome().is_some() { Some(Analysis::default()) } else { solved(end) };
        let steps = game.steps().map(step).collect();
        let mut review = Self {
            game: Arc::new(game.clone()),
            steps,
            end,
            end_searched,
            key_moves: Vec::new(),
            thrift: 1,
        };
        review.settle();
        review
    }

    /// For where there are many games to review.
    pub fn brief(game: &Game) -> Self {
        Self { thrift: BREVITY, ..Self::new(game) }
    }

    /// The searches that it needs next. None depends on another's result.
    pub fn probes(&self) -> Vec<Probe> {
        let effort =
            MOST_FOR_A_GLANCE.min(FIRST_LOOK / (self.steps.len() as u64 + 1)) / self.thrift;
        let glance = |ply| Probe { game: Arc::clone(&self.game), ply, effort, is_deep: false };
        let mut probes = Vec::new();
        if self.end_searched.is_none() {
            probes.push(glance(self.steps.len()));
        }
        for (ply, step) in self.steps.iter().enumerate().rev() {
            if step.searched.is_none() {
                probes.push(glance(ply));
            }
        }
        if probes.is_empty() { self.deep_probes() } else { probes }
    }

    /// The positions before and after the move that seems to have decided the game.
    fn deep_probes(&self) -> Vec<Probe> {
        let Some(deciding) = self.deciding_move() else { return Vec::new() };
        let looks = self.steps.iter().filter(|step| step.is_deep).count();
        if deciding.mistake.is_some() || looks >= MOST_DEEP_LOOKS {
            return Vec::new();
        }
        let mut probes = Vec::new();
        for (ply, step) in self.steps.iter().enumerate().skip(deciding.ply).take(2) {
            if !step.is_deep && step.settled.as_ref().and_then(Analysis::value).is_none() {
                probes.push(Probe {
                    game: Arc::clone(&self.game),
                    ply,
                    effort: DEEP_LOOK / self.thrift,
                    is_deep: true,
                });
            }
        }
        probes
    }

    /// Takes in the findings of its `probes`. Any others change nothing.
    pub fn add(&mut self, findings: &[Finding]) {
        let asked = self.probes();
        for Finding { probe, analysis } in findings {
            if !asked.contains(probe) {
                continue;
            }
            match self.steps.get_mut(probe.ply) {
                Some(step) => {
                    step.searched = Some(analysis.clone());
                    step.is_deep = probe.is_deep;
                }
                None => self.end_searched = Some(analysis.clone()),
            }
        }
        self.settle();
    }

    pub fn is_complete(&self) -> bool {
        self.probes().is_empty()
    }

    /// Works back from the end, since the search of the next position sees further into a move.
    fn settle(&mut self) {
        let mut next = self.end_searched.clone();
        for step in self.steps.iter_mut().rev() {
            step.settled = match (&step.searched, &next) {
                (Some(searched), Some(next)) => Some(with_sequel(step, searched, next)),
                _ => None,
            };
            next.clone_from(&step.settled);
        }
        self.key_moves = key_moves::find(self);
    }

    pub fn variant(&self) -> Variant {
        self.end.variant()
    }

    /// What X could expect after each move, as far as that is known yet.
    pub fn graph(&self) -> Vec<Option<Expected>> {
        let for_x = |step: &Ply| match step.board.turn() {
            Mark::X => step.after(),
            Mark::O => step.after().map(Expected::reversed),
        };
        self.steps.iter().map(for_x).collect()
    }

    /// Of the position after so many moves.
    pub fn analysis(&self, plies: usize) -> Option<&Analysis> {
        match self.steps.get(plies) {
            Some(step) => step.settled.as_ref(),
            None => self.end_searched.as_ref(),
        }
    }

    /// In order.
    pub fn key_moves(&self) -> &[KeyMove] {
        &self.key_moves
    }

    pub fn key_move(&self, ply: usize) -> Option<&KeyMove> {
        self.key_moves.iter().find(|key| key.ply == ply)
    }

    /// The loser's move that threw the game away or, in a draw, the last that let a win go.
    pub fn deciding_move(&self) -> Option<&KeyMove> {
        self.key_moves.iter().find(|key| key.label == Label::Deciding)
    }

    /// The moves that are proved to be mistakes, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        (0..self.steps.len()).filter_map(|ply| self.mistake(ply))
    }

    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        let step = self.steps.get(ply)?;
        Mistake::find(ply, step.board, step.played, step.settled.as_ref()?)
    }

    /// Whether every move is proved to be a mistake or none.
    pub fn is_all_proved(&self) -> bool {
        self.steps.iter().all(|step| match &step.settled {
            Some(settled) => settled.value().is_some() && settled.proof(step.played).is_some(),
            None => false,
        })
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.outcome()
    }
}

/// A position's analysis, with what that of the next one shows of the move between them.
fn with_sequel(step: &Ply, searched: &Analysis, next: &Analysis) -> Analysis {
    if searched.proof(step.played).is_some() {
        return searched.clone();
    }
    let ending = step.board.play(step.played).ok().and_then(|after| after.outcome());
    let value = match ending {
        Some(outcome) => Some(Value::of(outcome, step.board.turn())),
        None => next.value().map(Value::reversed),
    };
    let mut moves = searched.moves.clone();
    for (cell, proof) in &mut moves {
        if *cell == step.played {
            *proof = value.map(|value| Proof { value, plies: None });
        }
    }
    let mut settled = Analysis::new(moves, searched.best);
    settled.line.clone_from(&searched.line);
    settled.estimates.clone_from(&searched.estimates);
    settled.estimates.retain(|&(cell, _)| cell != step.played);
    settled.estimates.extend(next.expected().map(|expected| (step.played, expected.reversed())));
    settled
}
