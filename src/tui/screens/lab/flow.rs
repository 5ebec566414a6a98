//! One game in the lab, from the first open box to the last reward.

use std::sync::Arc;

use super::pace::{DRILL_PACE, MOMENT, Pace, Stride};
use super::{Lab, Mode, Phase, Rewards};
use crate::engine::{Budget, Notes};
use crate::game::{Cell, Game, IllegalMove, Mark, Outcome, Position};
use crate::learn::{Aim, Change, Shape, is_choice};
use crate::players::{Answer, Computer, Player};
use crate::training::{LAB_LEVEL, Opponent};

impl Lab {
    pub(super) fn start_game(&mut self) {
        self.seats =
            self.run.seats(!self.plays_class() && *self.trainers.get() == Opponent::Itself);
        self.game = Game::default();
        self.phase = Phase::Playing;
    }

    /// A game that is over is learned from, and any other is dropped.
    pub(super) fn close_game(&mut self) {
        if let Phase::Over(outcome) = self.phase {
            self.learn(outcome);
        }
    }

    /// What goes on by itself.
    pub(super) fn moving(&self) -> Option<Pace> {
        match (self.mode, &self.phase) {
            (Mode::Drilling(_), _) => Some(DRILL_PACE),
            (Mode::Running, _) => Some(self.pace()),
            (Mode::Paused, Phase::Playing) if self.plays_class() && self.has_no_choice() => {
                Some(MOMENT)
            }
            (Mode::Paused, Phase::Learned(rewards)) if !rewards.is_changed => Some(MOMENT),
            (Mode::Paused | Mode::AskingToReset, _) => None,
        }
    }

    pub(super) fn has_no_choice(&self) -> bool {
        self.is_learners_turn() && !is_choice(self.game.position())
    }

    /// Whether games go by too fast to follow.
    pub(super) fn is_racing(&self) -> bool {
        self.moving().is_some_and(|pace| pace.stride != Stride::OneMove)
    }

    /// Plays so many games, unless a proof comes first, which is worth stopping for.
    pub(super) fn play_games(&mut self, games: u32) {
        let goal = self.run.tally.games() + u64::from(games);
        while self.run.tally.games() < goal && self.mode != Mode::Paused {
            self.advance();
        }
        if self.mode != Mode::Paused {
            self.start_game();
        }
        if let Mode::Drilling(left) = self.mode {
            self.mode = if left > games { Mode::Drilling(left - games) } else { Mode::Paused };
        }
    }

    /// Does the next thing, unless that is the class's move.
    pub(super) fn advance(&mut self) {
        let boxes = self.choices().len();
        match &mut self.phase {
            Phase::Playing => self.choose(),
            &mut Phase::Picked(cell) => _ = self.play(cell),
            &mut Phase::Over(outcome) => self.learn(outcome),
            Phase::Learned(rewards) if !rewards.is_changed => rewards.is_changed = true,
            Phase::Learned(rewards) if rewards.place + 1 < boxes => {
                rewards.place += 1;
                rewards.is_changed = false;
            }
            Phase::Learned(_) => self.start_game(),
        }
    }

    fn choose(&mut self) {
        if self.waits_for_class() {
            return;
        }
        let board = self.game.position();
        let answer = if !self.is_learners_turn() {
            let rng = &mut self.run.dice().for_next_move(&self.game);
            Answer::or_resign(self.trainer().choose(
                board,
                &mut Notes::default(),
                rng,
                &mut Budget::unlimited(),
            ))
        } else if self.plays_class() {
            self.run.answer(&self.game, Aim::Winning)
        } else {
            self.run.answer(&self.game, Aim::Learning)
        };
        match answer {
            Answer::Move(cell) if self.is_learners_turn() && is_choice(board) => {
                self.phase = Phase::Picked(cell)
            }
            Answer::Move(cell) => _ = self.play(cell),
            Answer::Forfeit(_) | Answer::Cancelled => {
                self.phase = Phase::Over(Outcome::Win(board.turn().opponent()))
            }
        }
    }

    fn trainer(&self) -> Computer {
        match (self.trainers.get(), &self.visitor) {
            (Opponent::Player(Player::Level(level)), _) => Computer::Level(*level),
            (Opponent::Player(Player::Learner(_)), Some(visitor)) => {
                Computer::Learner(Arc::clone(visitor))
            }
            _ => Computer::Level(LAB_LEVEL),
        }
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        self.phase = self.game.position().outcome().map_or(Phase::Playing, Phase::Over);
        Ok(())
    }

    /// The class's last move in this game, while that can be taken back.
    pub(super) fn misheard_ply(&self) -> Option<usize> {
        if !self.plays_class() || matches!(self.phase, Phase::Learned(_)) {
            return None;
        }
        (0..self.game.moves().len()).rfind(|&ply| !self.seats.contains(&Mark::after(ply)))
    }

    pub(super) fn take_back(&mut self, ply: usize) {
        self.game.undo_to(ply);
        self.phase = Phase::Playing;
    }

    fn learn(&mut self, outcome: Outcome) {
        let before = Box::new(self.run.learner.clone());
        let learned = self.run.learn(&self.game, self.seats, outcome);
        for (board, _) in self.choices() {
            *self.uses.entry(Shape::of(board)).or_default() += 1;
        }
        if self.plays_class() {
            self.class[self.score_place()].add(learned.value.reversed());
        } else {
            self.games_trained += 1;
        }
        if learned.change == Change::Proof {
            self.mode = Mode::Paused;
        }
        self.phase =
            Phase::Learned(Rewards { change: learned.change, before, place: 0, is_changed: false });
    }
}
