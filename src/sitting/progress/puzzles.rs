//! How far each name has come along the path of puzzles.

use serde::{Deserialize, Serialize};

use super::file::Solving;
use super::{Progress, Who};
use crate::coach::puzzle::{Puzzle, Step};
use crate::words::{move_list, parse_moves};

/// So many solved make a step.
pub const PUZZLES_A_STEP: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId {
    step: Step,
    moves: String,
}

impl PuzzleId {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { step: puzzle.step(), moves: move_list(puzzle.game.moves()) }
    }
}

impl Progress {
    pub fn solved(&self, who: &Who, step: Step) -> u32 {
        self.solving(who, step).map_or(0, |solving| solving.solved)
    }

    /// Of the puzzles that are to come back, the one that has waited longest.
    pub fn missed(&self, who: &Who, step: Step) -> Option<Puzzle> {
        self.solving(who, step)?.missed.iter().find_map(|moves| {
            Puzzle::new(step.kind, &parse_moves(std::slice::from_ref(moves), step.variant).ok()?)
        })
    }

    pub fn missed_count(&self, who: &Who, step: Step) -> usize {
        self.solving(who, step).map_or(0, |solving| solving.missed.len())
    }

    pub fn has_finished(&self, who: &Who, step: Step) -> bool {
        self.solved(who, step) >= PUZZLES_A_STEP && self.missed(who, step).is_none()
    }

    pub(super) fn note_solved(&mut self, who: &Who, puzzle: &PuzzleId) {
        let solving = self.solving_mut(who, puzzle.step);
        solving.solved = solving.solved.saturating_add(1);
        solving.missed.retain(|moves| *moves != puzzle.moves);
    }

    pub(super) fn note_missed(&mut self, who: &Who, puzzle: &PuzzleId) {
        let missed = &mut self.solving_mut(who, puzzle.step).missed;
        missed.retain(|moves| *moves != puzzle.moves);
        missed.push(puzzle.moves.clone());
    }

    fn solving(&self, who: &Who, step: Step) -> Option<&Solving> {
        self.person(who)?.puzzles.get(&step.variant.to_string())?.get(step.kind.word())
    }

    fn solving_mut(&mut self, who: &Who, step: Step) -> &mut Solving {
        let kinds = self.person_mut(who).puzzles.entry(step.variant.to_string()).or_default();
        kinds.entry(step.kind.word().to_owned()).or_default()
    }
}
