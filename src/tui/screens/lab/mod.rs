//! The lab, where a class plays a machine, trains it, and plays it again.

mod actions;
mod caption;
mod flow;
mod keys;
mod layout;
mod pace;
mod steps;
mod view;

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use crate::engine::Level;
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Seed, Tally};
use crate::learn::{BeadSettings, Change, Learner, LearnerKind, Shape, is_choice};
use crate::players::{Memory, Player, Teaching};
use crate::training::{LAB_LEVEL, Opponent, Run, Seating, Shelf, Summary};
use crate::tui::hand::{Gesture, Hand};
use crate::tui::keys::Direction;
use crate::tui::task::Save;
use crate::tui::widgets::matchbox::{Event, Matchbox};
use crate::tui::widgets::ring::Ring;
use crate::words::{Look, Numbering};
use pace::{PACES, Pace};
use steps::Step;

/// The games of one press of `t`. After half as many, many a MENACE still loses over 6% of its games.
const DRILL: u32 = 1000;
/// The most games that a saved learner plays between saves.
const SAVE_EVERY: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hand(Gesture),
    /// Whatever the one button says.
    Button,
    Advance,
    Undo,
    NextGame,
    /// Among the boxes that a game used.
    Go(Direction),
    GoTo(Step),
    Faster,
    Slower,
    Stop,
    Drill,
    NextTrainer,
    NextSeating,
    Browse,
    SumUp,
    Reset,
    Yes,
    Back,
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Self::Hand(gesture)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Paused,
    Running,
    /// With the games that are left.
    Drilling(u32),
    AskingToReset,
}

/// Where one game has got to.
#[derive(Clone, Debug)]
enum Phase {
    /// On the learner's turn, its box is open.
    Playing,
    Picked(Cell),
    /// Nothing is learned yet, so a move can still be taken back.
    Over(Outcome),
    Learned(Rewards),
}

/// The boxes that a game used, shown one after another.
#[derive(Clone, Debug)]
struct Rewards {
    change: Change,
    before: Box<Learner>,
    /// Which of the game's boxes is open.
    place: usize,
    /// For a moment it is shown as it was.
    is_changed: bool,
}

#[derive(Clone, Debug)]
pub struct Lab {
    pub(in crate::tui) run: Run,
    pub(in crate::tui) game: Game,
    /// The learner's seats in this game.
    seats: &'static [Mark],
    phase: Phase,
    step: Step,
    mode: Mode,
    /// Whom it trains against.
    trainers: Ring<Opponent>,
    /// What the trainer knows, if a flag has made that another learner.
    visitor: Option<Arc<Learner>>,
    games_trained: u64,
    /// The class's own results, before any training and after some.
    pub(in crate::tui) class: [Tally; 2],
    uses: BTreeMap<Shape, u64>,
    hand: Hand,
    memory: Option<Memory>,
    /// A place in `PACES`.
    pace: usize,
    /// The learner as it was last saved.
    saved: Learner,
}

impl Lab {
    /// With an opponent who is no person, it opens at the training.
    pub fn new(
        run: Run,
        opponent: Option<Opponent>,
        memory: Option<Memory>,
        numbering: Numbering,
    ) -> Self {
        let trainer =
            opponent.filter(|it| !matches!(it, Opponent::Player(player) if player.is_person()));
        let step = if trainer.is_some() { Step::Training } else { Step::Before };
        let [random, easy, medium, hard, best] =
            Level::ALL.map(|level| Opponent::Player(Player::Level(level)));
        let trainer = trainer.unwrap_or(Opponent::usual(run.learner.kind(), LAB_LEVEL));
        let mut lab = Self {
            game: Game::default(),
            seats: &[],
            phase: Phase::Playing,
            step,
            mode: Mode::Paused,
            trainers: Ring::new([Opponent::Itself, easy, medium, best, hard, random], trainer),
            visitor: None,
            games_trained: 0,
            class: Default::default(),
            uses: BTreeMap::new(),
            hand: Hand::new(Game::default().position(), numbering),
            memory,
            pace: 0,
            saved: run.learner.clone(),
            run,
        };
        lab.start_game();
        lab
    }

    pub fn with_visitor(self, visitor: Option<Learner>) -> Self {
        Self { visitor: visitor.map(Arc::new), ..self }
    }

    /// A MENACE that knows nothing and is never saved.
    pub fn fresh(seed: Seed, numbering: Numbering) -> Self {
        let learner = Learner::new(LearnerKind::Menace, BeadSettings::default());
        Self::new(Run::new(learner, Seating::X, seed), None, None, numbering)
    }

    fn pace(&self) -> Pace {
        PACES[self.pace]
    }

    fn has_beads(&self) -> bool {
        self.run.learner.kind() == LearnerKind::Menace
    }

    fn plays_class(&self) -> bool {
        self.step != Step::Training
    }

    fn is_learners_turn(&self) -> bool {
        self.seats.contains(&self.game.position().turn())
    }

    pub(in crate::tui) fn waits_for_class(&self) -> bool {
        self.plays_class() && matches!(self.phase, Phase::Playing) && !self.is_learners_turn()
    }

    /// Which of the class's two scores a game counts for now.
    fn score_place(&self) -> usize {
        usize::from(self.games_trained > 0)
    }

    /// The learner's choices in this game, each with the position that it was made in.
    fn choices(&self) -> Vec<(Board, Cell)> {
        self.game
            .steps()
            .filter(|&(board, _)| self.seats.contains(&board.turn()) && is_choice(board))
            .collect()
    }

    /// While games race by, and between them, only the first box is worth watching.
    fn shows_first_box(&self) -> bool {
        let is_between_games = matches!(self.phase, Phase::Playing) && self.game.moves().is_empty();
        self.is_racing() || !self.plays_class() && is_between_games
    }

    /// With none, the board is only the game.
    fn open_box(&self, look: Look) -> Option<Matchbox<'_>> {
        let mind = &self.run.learner.mind;
        let in_use = Matchbox {
            board: self.game.position(),
            mind,
            is_in_use: true,
            event: None,
            room_for: 0,
            look,
        };
        if self.shows_first_box() {
            let seat = if self.run.seating == Seating::O && self.seats.len() == 1 {
                Mark::O
            } else {
                Mark::X
            };
            return Some(Matchbox { board: Shape::choices(seat).next()?.board(), ..in_use });
        }
        match &self.phase {
            Phase::Playing if self.is_learners_turn() && is_choice(in_use.board) => Some(in_use),
            Phase::Playing | Phase::Over(_) => None,
            Phase::Picked(cell) => Some(Matchbox { event: Some((*cell, Event::Picked)), ..in_use }),
            Phase::Learned(rewards) => {
                let &(board, cell) = self.choices().get(rewards.place)?;
                let event = Some((cell, Event::Picked));
                let mut was = Matchbox { board, mind: &rewards.before.mind, event, ..in_use };
                let had = was.beads().map_or(0, |beads| beads.of(cell));
                let event = Some((cell, Event::Rewarded(had)));
                let mut is = Matchbox { mind, is_in_use: false, event, ..was };
                let most = [&was, &is].map(|it| it.beads().map_or(0, |beads| beads.most()));
                was.room_for = most[0].max(most[1]);
                is.room_for = was.room_for;
                Some(if rewards.is_changed { is } else { was })
            }
        }
    }

    fn shelf(&self) -> Shelf {
        let plays_itself = self.games_trained > 0 && *self.trainers.get() == Opponent::Itself;
        let seats = if self.run.seating == Seating::Both || plays_itself {
            &Mark::BOTH
        } else {
            self.seats
        };
        Shelf { learner: self.run.learner.clone(), seats, uses: self.uses.clone() }
    }

    fn summary(&self) -> Summary {
        Summary {
            shelf: self.shelf(),
            games: self.run.tally.games(),
            early: self.run.early,
            recent: self.run.recent(),
            class: self.class,
        }
    }

    /// Whether it has learned from some games, and none of them came to this position.
    fn is_new_to(&self, board: Board) -> bool {
        let shape = Shape::of(board);
        let learner = &self.run.learner;
        learner.tally.games() > 0 && !learner.has_learned(shape) && !self.uses.contains_key(&shape)
    }

    fn reset(&mut self) {
        let Run { learner, seating, seed, .. } = &self.run;
        let fresh = Learner::new(learner.kind(), learner.bead_settings());
        self.run = Run::new(fresh, *seating, seed.next());
        self.class = Default::default();
        self.games_trained = 0;
        self.uses.clear();
        self.step = Step::Before;
        self.mode = Mode::Paused;
        self.start_game();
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
        let teaching = if after.tally.games() > before.tally.games() {
            Teaching::Since { before, after }
        } else {
            Teaching::Afresh(after)
        };
        Some(Save::Teach(memory, self.saved.bead_settings(), teaching))
    }
}
