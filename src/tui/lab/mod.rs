//! The state of the lab, where a class watches a machine learn.

pub mod layout;
mod opponent;

use std::time::Duration;

pub use opponent::Opponent;

use super::keymap::{Action, Direction};
use super::menu::Choice;
use super::task::Errand;
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Seed, Tally};
use crate::learn::{Aim, BeadSettings, Change, Learner, LearnerKind, Shape, is_choice};
use crate::players::{Computer, Memory};
use crate::training::{Learned, Run, Seating, USUAL_OPPONENT};
use crate::words::{Numbering, sentence};

pub const ABOUT: &str = "The learner starts out knowing nothing, and learns only from how its games end. Let the class beat it, train it, and let them try again.";

/// The games of one press of `t`, and how many of them are played in a frame.
pub const DRILL: u32 = 500;
const DRILL_PACE: Pace = Pace { words: "", interval: 100, games: 5 };
/// The most games that a saved learner plays between saves.
const SAVE_EVERY: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub words: &'static str,
    interval: u64,
    /// With none, a tick is one move.
    games: u32,
}

const PACES: [Pace; 5] = [
    Pace { words: "slow", interval: 900, games: 0 },
    Pace { words: "brisk", interval: 250, games: 0 },
    Pace { words: "10 games a second", interval: 100, games: 1 },
    Pace { words: "100 games a second", interval: 50, games: 5 },
    Pace { words: "2,000 games a second", interval: 50, games: 100 },
];
const CLASS_PACE: Pace = Pace { words: "", interval: 400, games: 0 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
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
    pub run: Run,
    pub game: Game,
    /// The learner's seats in this game.
    pub seats: &'static [Mark],
    /// Set once the game has ended, with the learner as it was before.
    pub ended: Option<(Learned, Learner)>,
    pub opponent: Choice<Opponent>,
    pub mode: Mode,
    /// Against the class, since the learner last played anyone else.
    pub against_class: Tally,
    pub notice: Option<String>,
    pub memory: Option<Memory>,
    pace: usize,
    /// How many boxes back from the game's latest the open one is.
    back: usize,
    /// The learner as it was last saved.
    saved: Learner,
}

impl Lab {
    pub fn new(run: Run, opponent: Opponent, memory: Option<Memory>) -> Self {
        Self {
            game: Game::default(),
            seats: run.seats(opponent == Opponent::Itself),
            ended: None,
            opponent: Choice::new(Opponent::usual(), opponent),
            mode: Mode::Paused,
            against_class: Tally::default(),
            notice: None,
            memory,
            pace: 0,
            back: 0,
            saved: run.learner.clone(),
            run,
        }
    }

    /// A MENACE that knows nothing and is never saved.
    pub fn fresh(seed: Seed) -> Self {
        let run =
            Run::new(Learner::new(LearnerKind::Menace, BeadSettings::default()), Seating::X, seed);
        Self::new(run, Opponent::Computer(Computer::Level(USUAL_OPPONENT)), None)
    }

    pub fn pace(&self) -> Pace {
        PACES[self.pace]
    }

    pub fn plays_class(&self) -> bool {
        *self.opponent.get() == Opponent::Class && !matches!(self.mode, Mode::Drilling(_))
    }

    pub fn is_drilling_for_class(&self) -> bool {
        *self.opponent.get() == Opponent::Class && !self.plays_class()
    }

    /// Whether games go by too fast to follow.
    pub fn is_racing(&self) -> bool {
        self.moving().is_some_and(|pace| pace.games > 0)
    }

    pub fn waits_for_class(&self) -> bool {
        self.plays_class()
            && self.ended.is_none()
            && !self.seats.contains(&self.game.position().turn())
    }

    /// The learner's choices in this game, each with the position that it was made in.
    pub fn choices(&self) -> Vec<(Board, Cell)> {
        self.game
            .steps()
            .filter(|&(board, _)| self.seats.contains(&board.turn()) && is_choice(board))
            .collect()
    }

    /// Every box that the learner may open in its seats.
    pub fn boxes(&self) -> Vec<Shape> {
        let seats = if self.run.seating == Seating::Both { &Mark::BOTH } else { self.seats };
        let mut boxes = Vec::from_iter(seats.iter().flat_map(|&seat| Shape::choices(seat)));
        boxes.sort();
        boxes
    }

    /// The position whose box is open, and the move that was drawn from it.
    pub fn open_box(&self) -> (Board, Option<Cell>) {
        let choices = self.choices();
        let shown = match self.mode {
            Mode::Browsing(place) => return (self.boxes()[place].board(), None),
            // Anything else would only flicker.
            _ if self.is_racing() => choices.first(),
            _ => choices.iter().nth_back(self.back),
        };
        let next = Some(self.game.position()).filter(|board| self.seats.contains(&board.turn()));
        shown.map_or_else(
            || (next.unwrap_or(self.boxes()[0].board()), None),
            |&(board, cell)| (board, Some(cell)),
        )
    }

    fn moving(&self) -> Option<Pace> {
        match self.mode {
            Mode::Drilling(_) => Some(DRILL_PACE),
            Mode::Paused if self.plays_class() => {
                (self.ended.is_none() && !self.waits_for_class()).then_some(CLASS_PACE)
            }
            Mode::Running => Some(self.pace()),
            _ => None,
        }
    }

    pub fn tick(&self) -> Option<Duration> {
        self.moving().map(|pace| Duration::from_millis(pace.interval))
    }

    pub fn animate(&mut self) {
        let Some(pace) = self.moving() else { return };
        let had_proof = self.run.proved_at.is_some();
        let at_proof = |lab: &Self| lab.run.proved_at.is_some() && !had_proof;
        let goal = self.run.tally.games() + u64::from(pace.games);
        self.step();
        while self.run.tally.games() < goal && !at_proof(self) {
            self.step();
        }
        self.mode = match self.mode {
            _ if at_proof(self) => Mode::Paused,
            Mode::Drilling(left) if left <= pace.games => Mode::Paused,
            Mode::Drilling(left) => Mode::Drilling(left - pace.games),
            mode => mode,
        };
    }

    /// Whether Esc has something to close short of the lab itself.
    pub fn has_something_open(&self) -> bool {
        matches!(self.mode, Mode::Browsing(_) | Mode::AskingToReset)
    }

    pub fn act(&mut self, action: Action, numbering: Numbering, boxes_in_a_row: usize) {
        self.notice = None;
        match (action, self.mode) {
            (Action::Yes, Mode::AskingToReset) => self.reset(),
            (_, Mode::AskingToReset) | (Action::Close | Action::Browse, Mode::Browsing(_)) => {
                self.mode = Mode::Paused
            }
            (Action::Go(direction), Mode::Browsing(place)) => {
                let stride = match direction {
                    Direction::Left | Direction::Right => 1,
                    Direction::Up | Direction::Down => boxes_in_a_row,
                };
                let count = self.boxes().len();
                let step = if direction.is_forwards() { stride } else { count - stride % count };
                self.mode = Mode::Browsing((place + step) % count);
            }
            (Action::Go(direction), _) => {
                let back = if direction.is_forwards() {
                    self.back.saturating_sub(1)
                } else {
                    self.back + 1
                };
                self.back = back.min(self.choices().len().saturating_sub(1));
            }
            (Action::Browse, _) => {
                let open = Shape::of(self.open_box().0);
                self.mode = Mode::Browsing(self.boxes().binary_search(&open).unwrap_or(0));
            }
            (Action::Number(number), _) => {
                numbering.place(number).into_iter().for_each(|cell| self.class_plays(cell))
            }
            (Action::Select | Action::Step, _) if self.is_drilling_for_class() => {
                self.start(Mode::Paused)
            }
            (Action::Select, Mode::Running | Mode::Drilling(_)) => self.mode = Mode::Paused,
            (Action::Select, _) if !self.plays_class() => self.mode = Mode::Running,
            (Action::Select | Action::Step, _) => {
                self.mode = Mode::Paused;
                self.step();
            }
            (Action::Faster, _) => self.pace = (self.pace + 1).min(PACES.len() - 1),
            (Action::Slower, _) => self.pace = self.pace.saturating_sub(1),
            (Action::Drill, _) => self.start(Mode::Drilling(DRILL)),
            (Action::Opponent, _) => {
                self.opponent.turn(true);
                self.start(Mode::Paused);
            }
            (Action::Swap, _) => {
                self.run.seating = match self.run.seating {
                    Seating::X => Seating::O,
                    Seating::O => Seating::Both,
                    Seating::Both => Seating::X,
                };
                self.start(Mode::Paused);
            }
            (Action::Restart, _) if self.memory.is_some() => self.mode = Mode::AskingToReset,
            (Action::Restart, _) => self.reset(),
            _ => {}
        }
    }

    pub fn class_plays(&mut self, cell: Cell) {
        self.notice = match self.mode {
            Mode::Paused if self.waits_for_class() => self.game.play(cell).err().map(sentence),
            _ if self.plays_class() => None,
            _ => Some("To play it yourselves, press o until the opponent is the class.".into()),
        };
        self.finish(self.game.position().outcome().filter(|_| self.ended.is_none()));
    }

    /// What has been learned and should now be saved. `leaving` takes it even in the middle of a run.
    pub fn take_unsaved(&mut self, leaving: bool) -> Option<Errand> {
        let memory = self.memory.clone()?;
        let (now, then) = (self.run.learner.tally.games(), self.saved.tally.games());
        let due = leaving || !self.is_racing() || now >= then.saturating_add(SAVE_EVERY);
        (due && self.run.learner != self.saved).then(|| {
            let before = std::mem::replace(&mut self.saved, self.run.learner.clone());
            Errand::Teach {
                memory,
                before: Some(Box::new(before)).filter(|_| now > then),
                after: Box::new(self.saved.clone()),
            }
        })
    }

    fn start(&mut self, mode: Mode) {
        self.mode = mode;
        self.seats = self.run.seats(*self.opponent.get() == Opponent::Itself);
        (self.game, self.ended, self.back) = (Game::default(), None, 0);
    }

    /// Makes the next move, unless it is the class's. After a game, it starts the next.
    fn step(&mut self) {
        if self.ended.is_some() {
            return self.start(self.mode);
        }
        self.back = 0;
        let (game, mover) = (&self.game, self.game.position().turn());
        let aim = if self.plays_class() { Aim::Winning } else { Aim::Learning };
        let choice = match self.opponent.get() {
            _ if self.seats.contains(&mover) => self.run.choose(game, aim),
            _ if self.plays_class() => return,
            Opponent::Computer(computer) => computer.choose(game, self.run.dice(), &|| false),
            // The class sits out a drill.
            _ => Computer::Level(USUAL_OPPONENT).choose(game, self.run.dice(), &|| false),
        };
        let played = choice.ok().and_then(|cell| self.game.play(cell).ok());
        self.finish(
            played
                .map_or(Some(Outcome::Win(mover.opponent())), |()| self.game.position().outcome()),
        );
    }

    fn finish(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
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
        }
        self.ended = Some((learned, before));
    }

    fn reset(&mut self) {
        let Run { learner, seating, seed, .. } = &self.run;
        self.run = Run::new(
            Learner::new(learner.kind(), learner.bead_settings()),
            *seating,
            Seed(seed.0.wrapping_add(1)),
        );
        self.against_class = Tally::default();
        self.start(Mode::Paused);
    }
}
