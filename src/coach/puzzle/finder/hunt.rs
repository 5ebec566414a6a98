//! The search for one puzzle. The longer it takes, the worse a fit is good enough.
//!
//! Effort is counted in nodes of a grid's search, so that a seed gives the same puzzles anywhere.

use super::{Finder, Wanted};
use crate::coach::puzzle::positions::varied;
use crate::coach::puzzle::{Kind, Pattern, Puzzle, rating};
use crate::coach::{ReasonKind, Survey};
use crate::engine::{Budget, completing_cells, quickest_attack};
use crate::game::{Board, Game, Position, Rng};

/// With a puzzle in hand, a search ends after this.
const MOST_EFFORT: u64 = 250_000;
/// With none after this, the board is taken to have no more.
const PATIENCE: u64 = 6_000_000;
/// For one position. A chain that needs more has too many branches for a person too.
const EFFORT_TO_PROVE: u64 = 10_000;
/// What it costs to reach a position, and to make a puzzle of one.
const EFFORT_TO_REACH: u64 = 150;
const EFFORT_TO_POSE: u64 = 2_500;
/// Ultimate takes this much less time for all of those.
const SPEED_OF_ULTIMATE: u64 = 15;
/// A chain for the book gets this much more effort.
const LEISURE: u64 = 12;
/// A chain is given up after so many changes have made it no longer.
const VARIATIONS: usize = 100;

/// A puzzle's misfit, in points of rating, that is good enough at once.
const NEAR: u64 = 75;
/// The effort that makes one more point good enough.
const EFFORT_A_POINT: u64 = 1_200;
/// What it adds if its motif has been that of more than half of the puzzles so far.
const OVERUSED: u64 = 800;
/// What it adds for each move that a chain is too short or too long.
const A_MOVE_OFF: u64 = 150;

pub struct Candidate {
    pub puzzle: Puzzle,
    pub motif: Option<ReasonKind>,
    misfit: u64,
}

pub struct Hunt<'a, 'clock> {
    pub budget: &'a mut Budget<'clock>,
    pub best: Option<Candidate>,
    speed: u64,
    leisure: u64,
    nodes_before: u64,
    /// All the effort that is not the budget's nodes.
    chores: u64,
}

impl<'a, 'clock> Hunt<'a, 'clock> {
    pub fn new(finder: &Finder, budget: &'a mut Budget<'clock>) -> Self {
        let speed = if finder.variant.is_ultimate() { SPEED_OF_ULTIMATE } else { 1 };
        let leisure = if finder.wanted == Wanted::ForTheBook { LEISURE } else { 1 };
        Self { nodes_before: budget.nodes(), budget, best: None, speed, leisure, chores: 0 }
    }

    pub fn is_over(&self) -> bool {
        let enough = match &self.best {
            Some(best) => MOST_EFFORT.min(EFFORT_A_POINT * best.misfit.saturating_sub(NEAR)),
            None => PATIENCE,
        };
        let effort = self.budget.nodes() - self.nodes_before + self.chores;
        effort >= enough * self.speed * self.leisure || self.budget.is_spent()
    }

    pub fn look_up(&mut self, chains: &[Game], finder: &Finder) {
        for game in chains {
            if !self.is_over() {
                self.look_at(game, Kind::Chain, finder);
            }
        }
    }

    /// They are of one game, and so much alike that the next puzzle comes from another.
    pub fn look_through(
        &mut self,
        positions: Vec<Game>,
        kind: Kind,
        finder: &Finder,
        rng: &mut Rng,
    ) {
        self.chores += EFFORT_TO_REACH * positions.len() as u64;
        for game in positions {
            if self.is_over() {
                return;
            }
            if let Some(puzzle) = self.look_at(&game, kind, finder)
                && kind == Kind::Chain
            {
                self.lengthen(puzzle, finder, rng);
            }
        }
    }

    /// Long chains are rare in games. So one is changed a little at a time, and keeps each change
    /// that makes it no shorter.
    fn lengthen(&mut self, mut chain: Puzzle, finder: &Finder, rng: &mut Rng) {
        let mut tries = 0;
        while tries < VARIATIONS && is_too_easy(&chain, finder) && !self.is_over() {
            tries += 1;
            self.chores += EFFORT_TO_REACH;
            if let Some(game) = varied(&chain, rng)
                && self.plies_to_win(game.position()) >= Some(chain.line.len())
                && let Some(other) = self.look_at(&game, Kind::Chain, finder)
            {
                if other.line.len() > chain.line.len() {
                    tries = 0;
                }
                chain = other;
            }
        }
    }

    fn plies_to_win(&mut self, board: Board) -> Option<usize> {
        if board.outcome().is_some() {
            return None;
        }
        let search = |budget: &mut Budget| quickest_attack(board, Kind::Chain.most_plies(), budget);
        Some(self.budget.part(EFFORT_TO_PROVE * self.speed, search)?.plies.into())
    }

    /// Gives the position's puzzle, if it has a new one, and keeps that if it is the best so far.
    fn look_at(&mut self, game: &Game, kind: Kind, finder: &Finder) -> Option<Puzzle> {
        let board = game.position();
        if !is_promising(kind, board) {
            return None;
        }
        let effort = EFFORT_TO_PROVE * self.speed;
        let puzzle = self.budget.part(effort, |budget| Puzzle::within(kind, game, budget))?;
        self.chores += EFFORT_TO_POSE;
        if !is_clear(&puzzle) || finder.found.contains(&Pattern::of(board)) {
            return None;
        }
        let motif = rating::motif(&Survey::new(board), puzzle.line[0]);
        let misfit = misfit(&puzzle, motif, finder);
        if self.best.as_ref().is_none_or(|best| misfit < best.misfit) {
            self.best = Some(Candidate { puzzle: puzzle.clone(), motif, misfit });
        }
        Some(puzzle)
    }
}

fn misfit(puzzle: &Puzzle, motif: Option<ReasonKind>, finder: &Finder) -> u64 {
    let distance = match finder.wanted {
        Wanted::Kind(Kind::Chain) | Wanted::ForTheBook => {
            A_MOVE_OFF * finder.chain_length().abs_diff(puzzle.moves()) as u64
        }
        Wanted::Kind(_) => 0,
        Wanted::Near(rating) => rating.distance(puzzle.rating).into(),
    };
    // A win or a block has only one look.
    let may_vary = !matches!(puzzle.kind, Kind::Win | Kind::Block) && !finder.is_small();
    if may_vary && finder.is_overused(motif) { distance + OVERUSED } else { distance }
}

fn is_too_easy(chain: &Puzzle, finder: &Finder) -> bool {
    match finder.wanted {
        Wanted::Kind(_) | Wanted::ForTheBook => chain.moves() < finder.chain_length(),
        Wanted::Near(rating) => chain.rating < rating,
    }
}

/// A quick look, which on a grid passes only positions whose idea is the one thing to see.
fn is_promising(kind: Kind, board: Board) -> bool {
    let Board::Grid(grid) = board else { return true };
    let can_win = !completing_cells(&grid, grid.turn()).is_empty();
    let must_block = !completing_cells(&grid, grid.turn().opponent()).is_empty();
    match kind {
        Kind::Win => can_win,
        Kind::Block => must_block && !can_win,
        Kind::Fork | Kind::Defend | Kind::Plan | Kind::Chain => !must_block && !can_win,
    }
}

/// Whether a guess may well be wrong, and a defence is worth making.
fn is_clear(puzzle: &Puzzle) -> bool {
    let board = puzzle.game.position();
    2 * puzzle.answers.len() <= board.legal_moves().len() && puzzle.is_worth_making()
}
