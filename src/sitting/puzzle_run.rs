//! One person's run of puzzles, for both front ends: which comes next, and what each counts for.
//!
//! It does no slow work. It says which [`Search`] it wants, and is given the result.

use serde::{Deserialize, Serialize};

use super::Who;
use super::progress::{Advance, PUZZLES_A_STEP, Progress, PuzzleId};
use crate::coach::puzzle::{Attempt, Finder, Kind, Puzzle, Stage, Step};
use crate::engine::Budget;
use crate::game::{Cell, IllegalMove, Seed, Variant};

/// So many other puzzles come before a missed one comes back.
const PUZZLES_BETWEEN: u32 = 2;
/// With so many waiting to come back, no fresh one is posed, so that none waits for ever.
const MOST_MISSED: usize = 5;
/// A step always opens with the same picture.
const EXAMPLE_SEED: Seed = Seed(7);

/// What the command line has asked for.
#[derive(Clone, Debug)]
pub struct PuzzleWish {
    pub who: Who,
    pub variant: Option<Variant>,
    pub kind: Option<Kind>,
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The step's picture and sentence.
    Opening,
    /// For a search.
    Waiting,
    Solving(Box<Attempt>),
    /// This game has no puzzle of this kind.
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    finder: Finder,
    is_for_example: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    asked: Search,
    /// As the search has left it.
    finder: Finder,
    puzzle: Option<Puzzle>,
}

impl Search {
    pub fn run(self, budget: &mut Budget) -> Found {
        let mut finder = self.finder.clone();
        let puzzle =
            if self.is_for_example { finder.find_simple(budget) } else { finder.find(budget) };
        Found { asked: self, finder, puzzle }
    }
}

#[derive(Clone, Debug)]
pub struct PuzzleRun {
    who: Who,
    step: Step,
    seed: Seed,
    phase: Phase,
    example: Option<Attempt>,
    finder: Finder,
    /// The next fresh puzzle, found while the last was being solved.
    ready: Option<Puzzle>,
    /// Whether it keeps to this step when that is finished.
    stays: bool,
    /// The puzzles posed since one was missed or came back.
    since_missed: u32,
    /// Whether the puzzle in hand has been solved once already.
    is_counted: bool,
    /// Whether it has been put among those that come back.
    comes_back: bool,
}

impl PuzzleRun {
    /// At the first step that is wished for and not yet finished.
    pub fn new(wish: PuzzleWish, progress: &Progress) -> Self {
        let PuzzleWish { who, variant, kind, seed } = wish;
        let first = Step { variant: variant.unwrap_or_default(), kind: kind.unwrap_or(Kind::Win) };
        let mut steps = match variant {
            Some(variant) => Step::all_of(variant).into(),
            None => Vec::from_iter(Step::path()),
        };
        steps.retain(|&step| !progress.has_finished(&who, step));
        let step = if kind.is_some() { first } else { steps.first().copied().unwrap_or(first) };
        let mut run = Self::at(step, who, seed, progress);
        run.stays |= kind.is_some();
        run
    }

    fn at(step: Step, who: Who, seed: Seed, progress: &Progress) -> Self {
        Self {
            stays: progress.has_finished(&who, step),
            who,
            step,
            seed,
            phase: Phase::Opening,
            example: None,
            finder: Finder::new(step, seed),
            ready: None,
            since_missed: PUZZLES_BETWEEN - 1,
            is_counted: false,
            comes_back: false,
        }
    }

    pub fn who(&self) -> &Who {
        &self.who
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The puzzle in hand or, as a step opens, its example.
    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.phase {
            Phase::Opening => self.example.as_ref(),
            Phase::Solving(attempt) => Some(attempt),
            Phase::Waiting | Phase::Empty => None,
        }
    }

    pub fn choose(&mut self, step: Step, progress: &Progress) {
        // Another seed, so that coming back to a step brings other puzzles.
        *self = Self::at(step, self.who.clone(), self.seed.next(), progress);
    }

    pub fn search(&self) -> Option<Search> {
        if self.phase == Phase::Empty {
            None
        } else if self.example.is_none() {
            Some(Search { finder: Finder::new(self.step, EXAMPLE_SEED), is_for_example: true })
        } else if self.ready.is_none() {
            Some(Search { finder: self.finder.clone(), is_for_example: false })
        } else {
            None
        }
    }

    /// What it no longer asks for changes nothing.
    pub fn supply(&mut self, found: &Found) {
        if self.search().as_ref() != Some(&found.asked) {
            return;
        }
        match (found.puzzle.clone(), &self.example) {
            (None, None) => self.phase = Phase::Empty,
            (Some(puzzle), None) => self.example = Some(Attempt::example(puzzle)),
            // They have all been posed, and go round again.
            (None, Some(example)) => {
                self.ready = Some(example.puzzle().clone());
                self.seed = self.seed.next();
                self.finder = Finder::new(self.step, self.seed);
            }
            (Some(puzzle), Some(_)) => {
                self.ready = Some(puzzle);
                self.finder = found.finder.clone();
            }
        }
        if self.phase == Phase::Waiting {
            self.pose_fresh();
        }
    }

    /// The step that follows, once this one is finished.
    pub fn next_step(&self, progress: &Progress) -> Option<Step> {
        let is_over = self.phase == Phase::Empty || progress.has_finished(&self.who, self.step);
        if self.stays || !is_over {
            return None;
        }
        // It goes round to any that were passed over.
        let mut steps = self.step.way();
        let place = steps.iter().position(|&step| step == self.step)?;
        steps.rotate_left(place);
        if self.phase == Phase::Empty {
            steps.truncate(steps.len() - place);
        }
        steps.into_iter().skip(1).find(|&step| !progress.has_finished(&self.who, step))
    }

    /// Whether this step was the last one left, and is finished now.
    pub fn has_ended_the_path(&self, progress: &Progress) -> bool {
        !self.stays
            && self.step.way().into_iter().all(|step| progress.has_finished(&self.who, step))
    }

    /// On to the next step, a puzzle that has come back, or a fresh one.
    pub fn go_on(&mut self, progress: &Progress) {
        if let Some(step) = self.next_step(progress) {
            return self.choose(step, progress);
        }
        if self.phase == Phase::Empty {
            return;
        }
        let has_enough = progress.solved(&self.who, self.step) >= PUZZLES_A_STEP;
        let is_due = self.since_missed >= if has_enough { 1 } else { PUZZLES_BETWEEN };
        let is_crowded = progress.missed_count(&self.who, self.step) >= MOST_MISSED;
        let in_hand = self.attempt().map(Attempt::puzzle);
        if let Some(puzzle) = progress.missed(&self.who, self.step)
            && (is_due || is_crowded && in_hand != Some(&puzzle))
        {
            self.since_missed = 0;
            self.pose(puzzle);
        } else {
            self.since_missed = self.since_missed.saturating_add(1);
            self.pose_fresh();
        }
    }

    fn pose_fresh(&mut self) {
        match self.ready.take() {
            Some(puzzle) => self.pose(puzzle),
            None => self.phase = Phase::Waiting,
        }
    }

    fn pose(&mut self, puzzle: Puzzle) {
        self.phase = Phase::Solving(Box::new(Attempt::new(puzzle)));
        self.is_counted = false;
        self.comes_back = false;
    }

    /// Plays a move, and gives what it has changed of the person's progress.
    pub fn play(&mut self, cell: Cell) -> Result<Option<Advance>, IllegalMove> {
        let Phase::Solving(attempt) = &mut self.phase else { return Err(IllegalMove::GameOver) };
        attempt.play(cell)?;
        if attempt.is_open() || self.is_counted {
            return Ok(None);
        }
        self.is_counted = attempt.stage() == Stage::Solved;
        let puzzle = attempt.puzzle().clone();
        if attempt.is_missed() {
            return Ok(Some(self.miss(puzzle)));
        }
        Ok(Some(Advance::Solved(self.who.clone(), PuzzleId::of(&puzzle))))
    }

    /// A hint that gives the move away makes the puzzle come back, even if it is then skipped.
    pub fn take_hint(&mut self) -> Option<Advance> {
        let Phase::Solving(attempt) = &mut self.phase else { return None };
        attempt.take_hint();
        if !attempt.is_missed() || self.is_counted {
            return None;
        }
        let puzzle = attempt.puzzle().clone();
        Some(self.miss(puzzle))
    }

    fn miss(&mut self, puzzle: Puzzle) -> Advance {
        self.since_missed = 0;
        self.comes_back = true;
        Advance::Missed(self.who.clone(), PuzzleId::of(&puzzle))
    }

    /// Of the puzzle in hand.
    pub fn comes_back(&self) -> bool {
        self.comes_back
    }

    pub fn try_again(&mut self) {
        if let Phase::Solving(attempt) = &mut self.phase {
            attempt.start_again();
        }
    }
}
