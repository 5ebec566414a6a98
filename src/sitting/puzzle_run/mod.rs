//! One person's run of puzzles, for both front ends: which comes next, and what each counts for.
//!
//! It does no slow work. It says which [`Search`] it wants, and is given the result.

mod search;
mod wish;

use std::mem;

pub use search::{Found, Search};
pub use wish::PuzzleWish;

use super::Who;
use super::progress::{Advance, PUZZLES_A_STEP, Progress, PuzzleId, Trial};
use crate::coach::puzzle::{Attempt, Finder, Puzzle, Rating, Stage, Step, Topic, Wanted};
use crate::game::{Cell, IllegalMove, Seed, Value, Variant};
use crate::record::Record;

/// So many other puzzles come before a missed one comes back.
const PUZZLES_BETWEEN: u32 = 2;
/// With so many waiting to come back, no fresh one is posed, so that none waits for ever.
const MOST_MISSED: usize = 5;
/// A step always opens with the same picture.
const EXAMPLE_SEED: Seed = Seed(7);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The step's sentence, and any picture.
    Opening,
    /// For a search.
    Waiting,
    Solving(Box<Attempt>),
    /// The step has no puzzles, or no more.
    Empty,
}

/// Where the fresh puzzles come from.
#[derive(Clone, Debug)]
enum Supply {
    /// The solver's games have yet to be read.
    Unread,
    From(Search),
    RunOut,
}

/// How far the puzzle in hand has been counted.
#[derive(Clone, Copy, Debug, Default)]
struct Counting {
    /// Only the first try at a fresh puzzle moves a rating.
    is_to_be_rated: bool,
    is_solved: bool,
    comes_back: bool,
}

#[derive(Clone, Debug)]
pub struct PuzzleRun {
    wish: PuzzleWish,
    step: Step,
    phase: Phase,
    example: Option<Attempt>,
    supply: Supply,
    /// The next fresh puzzle, found while the last was being solved.
    ready: Option<Puzzle>,
    /// Whether it keeps to this step when that is finished.
    stays: bool,
    /// The puzzles posed since one was missed or came back.
    since_missed: u32,
    /// Whether one from their own games was missed, and is to be found there again.
    reads_again: bool,
    counting: Counting,
    /// The solver's, before the puzzle in hand.
    rating: Rating,
}

impl PuzzleRun {
    pub fn new(wish: PuzzleWish, progress: &Progress) -> Self {
        let mut run = Self::at(wish.first_step(progress), wish, progress);
        run.stays |= run.wish.topic.is_some();
        run
    }

    fn at(step: Step, wish: PuzzleWish, progress: &Progress) -> Self {
        let mut run = Self {
            stays: progress.has_finished(&wish.who, step),
            rating: progress.rating(&wish.who, step.variant).unwrap_or(Rating::FIRST),
            wish,
            step,
            phase: Phase::Opening,
            example: None,
            supply: Supply::Unread,
            ready: None,
            since_missed: PUZZLES_BETWEEN - 1,
            reads_again: false,
            counting: Counting::default(),
        };
        if step.topic != Topic::Mine {
            run.renew_supply();
        }
        run
    }

    fn renew_supply(&mut self) {
        let finder = Finder::new(self.step.variant, self.wanted(), self.wish.seed);
        self.supply = Supply::From(Search::Fresh(finder));
    }

    fn wanted(&self) -> Wanted {
        self.step.idea().map_or(self.wish.mix_for(self.rating), Wanted::Kind)
    }

    pub fn who(&self) -> &Who {
        &self.wish.who
    }

    pub fn step(&self) -> Step {
        self.step
    }

    /// That of the board. A puzzle from the solver's own games may be of any.
    pub fn variant(&self) -> Variant {
        self.attempt().map_or(self.step.variant, |attempt| attempt.game().variant())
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
        let wish =
            PuzzleWish { who: self.who().clone(), ..PuzzleWish::anything(self.wish.seed.next()) };
        *self = Self::at(step, wish, progress);
    }

    pub fn wants_games(&self) -> bool {
        matches!(self.supply, Supply::Unread)
    }

    /// The newest first.
    pub fn take_games<'a>(
        &mut self,
        records: impl IntoIterator<Item = &'a Record>,
        progress: &Progress,
    ) {
        if self.wants_games() {
            let games = self.wish.own_games(records, self.step.variant, progress);
            self.supply = Supply::From(Search::Own(games));
        }
    }

    pub fn search(&self) -> Option<Search> {
        let Supply::From(search) = &self.supply else { return None };
        if self.step.idea().is_some() && self.example.is_none() {
            Some(Search::Example(Finder::new(self.step.variant, self.wanted(), EXAMPLE_SEED)))
        } else if self.ready.is_none() {
            Some(search.clone())
        } else {
            None
        }
    }

    /// What it no longer asks for changes nothing.
    pub fn supply(&mut self, found: &Found) {
        if self.search().as_ref() != Some(&found.asked) {
            return;
        }
        match (found.puzzle.clone(), &found.rest) {
            (Some(puzzle), Search::Example(_)) => self.example = Some(Attempt::example(puzzle)),
            (Some(puzzle), rest) => {
                self.ready = Some(puzzle);
                self.supply = Supply::From(rest.clone());
            }
            // They have all been posed, and go round again.
            (None, Search::Fresh(finder)) if finder.has_found_any() || self.example.is_some() => {
                self.ready = self.example.as_ref().map(|example| example.puzzle().clone());
                self.wish.seed = self.wish.seed.next();
                self.renew_supply();
            }
            (None, _) => self.supply = Supply::RunOut,
        }
        let has_none = self.phase == Phase::Opening && matches!(self.supply, Supply::RunOut);
        if self.phase == Phase::Waiting || has_none {
            self.pose_fresh();
        }
    }

    /// The step that follows, once this one is finished: any that is left, and then the mix.
    pub fn next_step(&self, progress: &Progress) -> Option<Step> {
        let is_over = self.phase == Phase::Empty || progress.has_finished(self.who(), self.step);
        if self.stays || !is_over || self.step.idea().is_none() {
            return None;
        }
        let mut steps = Vec::from_iter(Step::path(self.step.variant));
        let place = steps.iter().position(|&step| step == self.step)?;
        // It goes round to any that were passed over.
        steps.rotate_left(place);
        if self.phase == Phase::Empty {
            steps.truncate(steps.len() - place);
        }
        let next = steps.into_iter().skip(1).find(|&step| !progress.has_finished(self.who(), step));
        Some(next.unwrap_or(Step { topic: Topic::Mix, ..self.step }))
    }

    /// On to the next step, a puzzle that has come back, or a fresh one.
    pub fn go_on(&mut self, progress: &Progress) {
        if let Some(step) = self.next_step(progress) {
            return self.choose(step, progress);
        }
        if self.phase == Phase::Empty {
            return;
        }
        self.follow_rating(progress);
        let has_enough = progress.solved(self.who(), self.step) >= PUZZLES_A_STEP;
        let is_due = self.since_missed >= if has_enough { 1 } else { PUZZLES_BETWEEN };
        let is_crowded = progress.missed_count(self.who(), self.step) >= MOST_MISSED;
        let in_hand = self.attempt().map(Attempt::puzzle);
        if let Some(puzzle) = progress.missed(self.who(), self.step)
            && (is_due || is_crowded && in_hand != Some(&puzzle))
        {
            self.since_missed = 0;
            self.pose(puzzle);
        } else {
            self.since_missed = self.since_missed.saturating_add(1);
            self.pose_fresh();
        }
    }

    fn follow_rating(&mut self, progress: &Progress) {
        self.rating = progress.rating(self.who(), self.step.variant).unwrap_or(Rating::FIRST);
        let wanted = self.wanted();
        if let Supply::From(Search::Fresh(finder)) = &mut self.supply {
            finder.wanted = wanted;
        }
    }

    fn pose_fresh(&mut self) {
        match (self.ready.take(), &self.supply) {
            (Some(puzzle), _) => {
                self.pose(puzzle);
                self.counting.is_to_be_rated = self.step.topic != Topic::Mine;
            }
            (None, Supply::RunOut) if self.reads_again => {
                self.reads_again = false;
                self.supply = Supply::Unread;
                self.phase = Phase::Waiting;
            }
            (None, Supply::RunOut) => self.phase = Phase::Empty,
            (None, Supply::Unread | Supply::From(_)) => self.phase = Phase::Waiting,
        }
    }

    fn pose(&mut self, puzzle: Puzzle) {
        self.phase = Phase::Solving(Box::new(Attempt::new(puzzle)));
        self.counting = Counting::default();
    }

    /// Plays a move, and gives what it has changed of the person's progress.
    pub fn play(&mut self, cell: Cell) -> Result<Vec<Advance>, IllegalMove> {
        let Phase::Solving(attempt) = &mut self.phase else { return Err(IllegalMove::GameOver) };
        attempt.play(cell)?;
        Ok(if attempt.is_open() { Vec::new() } else { self.count() })
    }

    /// A hint that gives the move away makes the puzzle a missed one, even if it is then skipped.
    pub fn take_hint(&mut self) -> Vec<Advance> {
        let Phase::Solving(attempt) = &mut self.phase else { return Vec::new() };
        attempt.take_hint();
        if attempt.is_missed() { self.count() } else { Vec::new() }
    }

    /// For a puzzle that has just been solved or missed.
    fn count(&mut self) -> Vec<Advance> {
        let mut advances = Vec::new();
        let Phase::Solving(attempt) = &self.phase else { return advances };
        if self.counting.is_solved {
            return advances;
        }
        self.counting.is_solved = attempt.stage() == Stage::Solved;
        let who = self.wish.who.clone();
        let puzzle = attempt.puzzle();
        if mem::take(&mut self.counting.is_to_be_rated) {
            let trial = Trial {
                variant: self.step.variant,
                puzzle: puzzle.rating,
                result: attempt.result(),
            };
            advances.push(Advance::Tried(who.clone(), trial));
        }
        let id = PuzzleId::of(puzzle, self.step.topic);
        if attempt.result() != Value::Loss {
            advances.push(Advance::Solved(who, id));
        } else if self.step.topic != Topic::Mix {
            if self.step.topic == Topic::Mine {
                self.reads_again = true;
            } else {
                advances.push(Advance::Missed(who, id));
            }
            self.since_missed = 0;
            self.counting.comes_back = true;
        }
        advances
    }

    /// Whether the mix has nothing hard enough left.
    pub fn is_outgrown(&self) -> bool {
        let is_classic_mix = self.step == Step { variant: Variant::CLASSIC, topic: Topic::Mix };
        is_classic_mix && self.rating > wish::HARDEST_OF_CLASSIC
    }

    /// Of the puzzle in hand.
    pub fn comes_back(&self) -> bool {
        self.counting.comes_back
    }

    /// The solver's rating now, and by how much the puzzle in hand has moved it, if it has.
    pub fn rating_change(&self, progress: &Progress) -> Option<(Rating, i32)> {
        let now = progress.rating(self.who(), self.step.variant)?;
        (now != self.rating).then(|| (now, i32::from(now.0) - i32::from(self.rating.0)))
    }

    pub fn try_again(&mut self) {
        if let Phase::Solving(attempt) = &mut self.phase {
            attempt.start_again();
        }
    }
}
