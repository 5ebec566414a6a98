//! The lab, where a class watches a machine learn.

mod actions;
mod keys;
mod layout;
mod matchbox;
mod pace;
mod status;
mod view;

use std::mem;
use std::sync::Arc;

use crate::engine::Level;
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Seed, Tally};
use crate::learn::{Aim, BeadSettings, Change, Learner, LearnerKind, Shape, is_choice};
use crate::players::{Agent, Answer, NEVER, Player, Turn};
use crate::store::Memory;
use crate::training::{Learned, Opponent, Run, Seating, USUAL_LEVEL};
use crate::tui::task::Save;
use crate::tui::widgets::ring::Ring;
use crate::words::Numbering;
use actions::Action;
use pace::{CLASS_PACE, DRILL_PACE, PACES, Pace, Stride};

/// The games of one press of `t`.
const DRILL: u32 = 500;
/// The most games that a saved learner plays between saves.
const SAVE_EVERY: u64 = 10_000;
const CLASS: Opponent = Opponent::Player(Player::Human(None));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Paused,
    Running,
    /// With the games that are left.
    Drilling(u32),
    /// With the chosen box's place among all of them.
    Browsing(usize),
    AskingToReset,
}

#[derive(Clone, Debug)]
pub struct Lab {
    pub(in crate::tui) run: Run,
    pub(in crate::tui) game: Game,
    /// The learner's seats in this game.
    seats: &'static [Mark],
    /// Set once the game has ended, with the learner as it was before.
    pub(in crate::tui) ended: Option<(Learned, Learner)>,
    opponents: Ring<Opponent>,
    /// What the opponent knows, if a flag has made that another learner.
    visitor: Option<Arc<Learner>>,
    mode: Mode,
    /// Against the class, since the learner last played anyone else.
    pub(in crate::tui) against_class: Tally,
    notice: Option<String>,
    memory: Option<Memory>,
    numbering: Numbering,
    /// A place in `PACES`.
    pace: usize,
    /// How many boxes back from the game's latest the open one is.
    back: usize,
    /// The learner as it was last saved.
    saved: Learner,
}

impl Lab {
    pub fn new(run: Run, opponent: Opponent, memory: Option<Memory>, numbering: Numbering) -> Self {
        let is_person = matches!(&opponent, Opponent::Player(player) if player.is_person());
        let opponent = if is_person { CLASS } else { opponent };
        let [random, easy, medium, hard, best] =
            Level::ALL.map(|level| Opponent::Player(Player::Level(level)));
        Self {
            game: Game::default(),
            seats: run.seats(opponent == Opponent::Itself),
            ended: None,
            opponents: Ring::new(
                [Opponent::Itself, medium, CLASS, best, hard, easy, random],
                opponent,
            ),
            visitor: None,
            mode: Mode::Paused,
            against_class: Tally::default(),
            notice: None,
            memory,
            numbering,
            pace: 0,
            back: 0,
            saved: run.learner.clone(),
            run,
        }
    }

    pub fn with_visitor(self, visitor: Option<Learner>) -> Self {
        Self { visitor: visitor.map(Arc::new), ..self }
    }

    /// A MENACE that knows nothing and is never saved.
    pub fn fresh(seed: Seed, numbering: Numbering) -> Self {
        let kind = LearnerKind::Menace;
        let run = Run::new(Learner::new(kind, BeadSettings::default()), Seating::X, seed);
        Self::new(run, Opponent::usual(kind), None, numbering)
    }

    fn pace(&self) -> Pace {
        PACES[self.pace]
    }

    fn plays_class(&self) -> bool {
        *self.opponents.get() == CLASS && !matches!(self.mode, Mode::Drilling(_))
    }

    fn is_drilling_for_class(&self) -> bool {
        *self.opponents.get() == CLASS && !self.plays_class()
    }

    /// Whether games go by too fast to follow.
    fn is_racing(&self) -> bool {
        self.moving().is_some_and(|pace| pace.stride != Stride::OneMove)
    }

    fn waits_for_class(&self) -> bool {
        self.plays_class() && self.ended.is_none() && !self.is_learners_turn()
    }

    fn is_learners_turn(&self) -> bool {
        self.seats.contains(&self.game.position().turn())
    }

    /// The learner's choices in this game, each with the position that it was made in.
    fn choices(&self) -> Vec<(Board, Cell)> {
        self.game
            .steps()
            .filter(|&(board, _)| self.seats.contains(&board.turn()) && is_choice(board))
            .collect()
    }

    /// Every box that the learner may open in its seats.
    fn boxes(&self) -> Vec<Shape> {
        let seats = if self.run.seating == Seating::Both { &Mark::BOTH } else { self.seats };
        let mut boxes = Vec::from_iter(seats.iter().flat_map(|&seat| Shape::choices(seat)));
        boxes.sort();
        boxes
    }

    /// The position whose box is open, and the move that was drawn from it.
    fn open_box(&self) -> (Board, Option<Cell>) {
        if let Mode::Browsing(place) = self.mode {
            return (self.boxes()[place].board(), None);
        }
        let choices = self.choices();
        // In a race, any but the first would only flicker.
        let shown =
            if self.is_racing() { choices.first() } else { choices.iter().nth_back(self.back) };
        if let Some(&(board, cell)) = shown {
            (board, Some(cell))
        } else if self.is_learners_turn() {
            (self.game.position(), None)
        } else {
            (self.boxes()[0].board(), None)
        }
    }

    fn moving(&self) -> Option<Pace> {
        match self.mode {
            Mode::Drilling(_) => Some(DRILL_PACE),
            Mode::Running => Some(self.pace()),
            Mode::Paused => {
                let is_due = self.plays_class() && self.ended.is_none() && self.is_learners_turn();
                is_due.then_some(CLASS_PACE)
            }
            Mode::Browsing(_) | Mode::AskingToReset => None,
        }
    }

    /// Plays so many games, unless a proof comes first, which is worth stopping for.
    fn play_games(&mut self, games: u32) {
        let goal = self.run.tally.games() + u64::from(games);
        while self.run.tally.games() < goal && self.mode != Mode::Paused {
            self.advance();
        }
        if let Mode::Drilling(left) = self.mode {
            self.mode = if left > games { Mode::Drilling(left - games) } else { Mode::Paused };
        }
    }

    /// Makes the next move, unless it is the class's. After a game, it starts the next.
    fn advance(&mut self) {
        if self.ended.is_some() {
            return self.start(self.mode);
        }
        self.back = 0;
        if self.waits_for_class() {
            return;
        }
        let mover = self.game.position().turn();
        let answer = if self.is_learners_turn() {
            self.run
                .answer(&self.game, if self.plays_class() { Aim::Winning } else { Aim::Learning })
        } else {
            self.opponent().answer(&Turn::new(&self.game, self.run.dice(), NEVER))
        };
        if let Answer::Move(cell) = answer
            && self.game.play(cell).is_ok()
        {
            self.finish_if_over();
        } else {
            self.finish(Outcome::Win(mover.opponent()));
        }
    }

    fn opponent(&self) -> Agent {
        match (self.opponents.get(), &self.visitor) {
            (Opponent::Player(Player::Level(level)), _) => Agent::Level(*level),
            (Opponent::Player(Player::Learner(_)), Some(visitor)) => {
                Agent::Learner(Arc::clone(visitor))
            }
            // The class sits out a drill.
            _ => Agent::Level(USUAL_LEVEL),
        }
    }

    fn start(&mut self, mode: Mode) {
        self.mode = mode;
        self.seats = self.run.seats(*self.opponents.get() == Opponent::Itself);
        self.game = Game::default();
        self.ended = None;
        self.back = 0;
    }

    fn finish_if_over(&mut self) {
        if let Some(outcome) = self.game.position().outcome() {
            self.finish(outcome);
        }
    }

    fn finish(&mut self, outcome: Outcome) {
        let before = self.run.learner.clone();
        let learned = self.run.learn(&self.game, self.seats, outcome);
        if self.plays_class() {
            self.against_class.add(learned.value);
        } else {
            self.against_class = Tally::default();
        }
        if learned.change == Change::Proof {
            // The proof is about the empty board.
            self.back = self.choices().len().saturating_sub(1);
            self.mode = Mode::Paused;
        }
        self.ended = Some((learned, before));
    }

    fn reset(&mut self) {
        let Run { learner, seating, seed, .. } = &self.run;
        let fresh = Learner::new(learner.kind(), learner.bead_settings());
        self.run = Run::new(fresh, *seating, Seed(seed.0.wrapping_add(1)));
        self.against_class = Tally::default();
        self.start(Mode::Paused);
    }

    /// In a race, only now and then.
    fn is_save_due(&self) -> bool {
        let unsaved = self.run.learner.tally.games().saturating_sub(self.saved.tally.games());
        !self.is_racing() || unsaved >= SAVE_EVERY
    }

    fn take_unsaved(&mut self) -> Option<Save> {
        let memory = self.memory.clone()?;
        if self.run.learner == self.saved {
            return None;
        }
        let before = Box::new(mem::replace(&mut self.saved, self.run.learner.clone()));
        let after = Box::new(self.saved.clone());
        if after.tally.games() > before.tally.games() {
            Some(Save::AddToMemory { memory, before, after })
        } else {
            Some(Save::ReplaceMemory { memory, learner: after })
        }
    }
}
