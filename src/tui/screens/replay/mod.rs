//! A recorded game, a move at a time.

mod keys;
mod view;

use ratatui::layout::Size;

use crate::coach::{self, Mistake};
use crate::game::{Game, Outcome, Position};
use crate::record::Record;
use crate::tui::bindings::Binding;
use crate::tui::screen::{Canvas, Context, Heading, Request, Screen};
use crate::tui::task::{Reply, Study, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Backward,
    ToStart,
    ToEnd,
    Analyse,
}

#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    /// The record's game, with the moves that are not yet shown undone.
    shown: Game,
    analysing: bool,
    study: Option<Study>,
}

impl Replay {
    pub fn new(record: Record) -> Self {
        let mut shown = record.game.clone();
        while shown.undo().is_some() {}
        Self { record, shown, analysing: false, study: None }
    }

    fn is_at_end(&self) -> bool {
        self.shown.undone().is_empty()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.is_at_end() { self.record.result } else { self.shown.position().outcome() }
    }

    fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| self.analysing && study.game == self.shown)
    }

    /// The move that decided the game or, before its end, the one just shown if it was a mistake.
    fn mistake(&self) -> Option<&Mistake> {
        let review = &self.study()?.review;
        match self.outcome() {
            Some(outcome) => review.turning_point(outcome),
            None => review.at(self.shown.moves().len().checked_sub(1)?),
        }
    }
}

impl Screen for Replay {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        let subtitle = format!("replay of {}, {}", self.shown.variant(), self.record.date);
        Some(Heading { subtitle, room: None })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, window)
    }

    fn act(&mut self, action: Action, _: Context) -> Vec<Request> {
        match action {
            Action::Forward => _ = self.shown.redo(),
            Action::Backward => _ = self.shown.undo(),
            Action::ToStart => while self.shown.undo().is_some() {},
            Action::ToEnd => while self.shown.redo().is_some() {},
            Action::Analyse => self.analysing = !self.analysing,
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        coach::rules(self.shown.variant())
    }

    fn task(&self) -> Option<Task> {
        (self.analysing && self.study().is_none()).then(|| Task::Study(self.shown.clone()))
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::Studied(study) = reply {
            self.study = Some((**study).clone());
        }
    }
}
