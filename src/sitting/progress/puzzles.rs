//! How far each name has come along the paths of puzzles, and its ratings.

use serde::{Deserialize, Serialize};

use super::file::Solving;
use super::{Progress, Who};
use crate::coach::puzzle::{Puzzle, Rating, Step, Topic};
use crate::game::{Board, Value, Variant};
use crate::words::{move_list, read_move_list};

/// More than the games that such puzzles come from can give.
const MOST_DONE: usize = 1000;

/// So many solved make a step.
pub const PUZZLES_A_STEP: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId {
    step: Step,
    moves: String,
}

impl PuzzleId {
    pub fn of(puzzle: &Puzzle, topic: Topic) -> Self {
        let step = Step { variant: puzzle.game.variant(), topic };
        Self { step, moves: move_list(puzzle.game.moves()) }
    }
}

/// Someone's first try at a puzzle. Solving it with its cells lit is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub variant: Variant,
    pub puzzle: Rating,
    pub result: Value,
}

impl Progress {
    pub fn solved(&self, who: &Who, step: Step) -> u32 {
        self.solving(who, step).map_or(0, |solving| solving.solved)
    }

    /// Of the puzzles that are to come back, the one that has waited longest.
    pub fn missed(&self, who: &Who, step: Step) -> Option<Puzzle> {
        let missed = &self.solving(who, step)?.missed;
        missed
            .iter()
            .find_map(|moves| Puzzle::new(step.idea()?, &read_move_list(moves, step.variant)?))
    }

    /// The positions from their own games of this variant that are solved.
    pub fn done(&self, who: &Who, variant: Variant) -> impl Iterator<Item = Board> {
        let solving = self.solving(who, Step { variant, topic: Topic::Mine });
        let done = solving.into_iter().flat_map(|solving| &solving.done);
        done.filter_map(move |moves| read_move_list(moves, variant)).map(|game| game.position())
    }

    /// Unless they have tried no puzzle of this game.
    pub fn rating(&self, who: &Who, variant: Variant) -> Option<Rating> {
        Some(self.person(who)?.ratings.get(&variant.to_string())?.rating)
    }

    /// That of their last puzzle.
    pub fn last_game(&self, who: &Who) -> Option<Variant> {
        self.person(who)?.last_game
    }

    /// The first that is not finished, or else the endless mix.
    pub fn first_step(&self, who: &Who, variant: Variant) -> Step {
        let unfinished = Step::path(variant).find(|&step| !self.has_finished(who, step));
        unfinished.unwrap_or(Step { variant, topic: Topic::Mix })
    }

    pub fn missed_count(&self, who: &Who, step: Step) -> usize {
        self.solving(who, step).map_or(0, |solving| solving.missed.len())
    }

    pub fn has_finished(&self, who: &Who, step: Step) -> bool {
        step.idea().is_some()
            && self.solved(who, step) >= PUZZLES_A_STEP
            && self.missed(who, step).is_none()
    }

    pub(super) fn note_solved(&mut self, who: &Who, puzzle: &PuzzleId) {
        let solving = self.solving_mut(who, puzzle.step);
        solving.solved = solving.solved.saturating_add(1);
        solving.missed.retain(|moves| *moves != puzzle.moves);
        if puzzle.step.topic == Topic::Mine {
            solving.done.push(puzzle.moves.clone());
            solving.done.drain(..solving.done.len().saturating_sub(MOST_DONE));
        }
    }

    pub(super) fn note_trial(&mut self, who: &Who, trial: Trial) {
        let person = self.person_mut(who);
        person.last_game = Some(trial.variant);
        let skill = person.ratings.entry(trial.variant.to_string()).or_default();
        skill.rating = skill.rating.after(trial.puzzle, trial.result, skill.puzzles);
        skill.puzzles = skill.puzzles.saturating_add(1);
    }

    pub(super) fn note_missed(&mut self, who: &Who, puzzle: &PuzzleId) {
        let missed = &mut self.solving_mut(who, puzzle.step).missed;
        missed.retain(|moves| *moves != puzzle.moves);
        missed.push(puzzle.moves.clone());
    }

    fn solving(&self, who: &Who, step: Step) -> Option<&Solving> {
        self.person(who)?.puzzles.get(&step.variant.to_string())?.get(step.topic.word())
    }

    fn solving_mut(&mut self, who: &Who, step: Step) -> &mut Solving {
        let kinds = self.person_mut(who).puzzles.entry(step.variant.to_string()).or_default();
        kinds.entry(step.topic.word().to_owned()).or_default()
    }
}
