//! What keys, clicks and the clock do in the lab.

use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::layout::LabLayout;
use super::pace::{PACES, Stride};
use super::{DRILL, Lab, Mode, keys, view};
use crate::game::Cell;
use crate::learn::Shape;
use crate::training::Seating;
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::Reply;
use crate::words::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Number(u8),
    Play(Cell),
    Go(Direction),
    /// A place among all the boxes.
    OpenBox(usize),
    Run,
    Step,
    Faster,
    Slower,
    Drill,
    NextOpponent,
    NextSeating,
    Browse,
    Reset,
    Yes,
    Back,
}

impl Screen for Lab {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: view::subtitle(self), room: Some(Room::Lab) })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, LabLayout::new(window).is_some())
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let layout = LabLayout::new(context.window);
        let has_something_open = matches!(self.mode, Mode::Browsing(_) | Mode::AskingToReset);
        if action == Action::Back && (layout.is_none() || !has_something_open) {
            return vec![Request::Close];
        }
        let Some(layout) = layout else { return Vec::new() };
        if context.is_repeat && matches!(action, Action::Play(_) | Action::Yes) {
            return Vec::new();
        }
        self.notice = None;
        if self.mode != Mode::AskingToReset {
            self.obey(action, &layout);
        } else if action == Action::Yes {
            self.reset();
        } else {
            self.mode = Mode::Paused;
        }
        self.save_if_due()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        "The learner starts out knowing nothing, and learns only from how its games end. \
         Let the class beat it, train it, and let them try again."
            .into()
    }

    fn stray(&mut self, _: char) {
        self.notice = Some("Click one of the keys at the bottom, or press ? for help.".into());
    }

    fn tick(&self) -> Option<Duration> {
        self.moving().map(|pace| pace.interval)
    }

    fn animate(&mut self, _: Instant) -> Vec<Request> {
        match self.moving().map(|pace| pace.stride) {
            Some(Stride::OneMove) => self.advance(),
            Some(Stride::Games(games)) => self.play_games(games),
            None => {}
        }
        self.save_if_due()
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::Warning(warning) = reply {
            self.notice = Some(warning.clone());
        }
    }

    fn leave(&mut self) -> Vec<Request> {
        self.take_unsaved().into_iter().map(Request::save).collect()
    }
}

impl Lab {
    fn save_if_due(&mut self) -> Vec<Request> {
        if self.is_save_due() { self.leave() } else { Vec::new() }
    }

    fn obey(&mut self, action: Action, layout: &LabLayout) {
        match action {
            Action::Number(number) => {
                if let Some(cell) = self.numbering.place(number) {
                    self.class_plays(cell);
                }
            }
            Action::Play(cell) => self.class_plays(cell),
            Action::Go(direction) => self.go(direction, layout.boxes_in_a_row()),
            Action::OpenBox(place) => self.mode = Mode::Browsing(place),
            Action::Run => self.run_or_pause(),
            Action::Step => self.step(),
            Action::Faster => self.pace = (self.pace + 1).min(PACES.len() - 1),
            Action::Slower => self.pace = self.pace.saturating_sub(1),
            Action::Drill => self.start(Mode::Drilling(DRILL)),
            Action::NextOpponent => {
                self.opponents.turn(true);
                self.start(Mode::Paused);
            }
            Action::NextSeating => {
                self.run.seating = match self.run.seating {
                    Seating::X => Seating::O,
                    Seating::O => Seating::Both,
                    Seating::Both => Seating::X,
                };
                self.start(Mode::Paused);
            }
            Action::Browse => self.browse_or_stop(),
            Action::Reset if self.memory.is_some() => self.mode = Mode::AskingToReset,
            Action::Reset => self.reset(),
            Action::Back => self.mode = Mode::Paused,
            Action::Yes => {}
        }
    }

    fn class_plays(&mut self, cell: Cell) {
        if !self.plays_class() {
            self.notice =
                Some("To play it yourselves, press o until the opponent is the class.".into());
        } else if self.mode == Mode::Paused && self.waits_for_class() {
            match self.game.play(cell) {
                Ok(()) => self.finish_if_over(),
                Err(refusal) => self.notice = Some(sentence(refusal)),
            }
        }
    }

    fn go(&mut self, direction: Direction, boxes_in_a_row: usize) {
        if let Mode::Browsing(place) = self.mode {
            let count = self.boxes().len();
            let distance = match direction {
                Direction::Left | Direction::Right => 1,
                Direction::Up | Direction::Down => boxes_in_a_row,
            };
            let step = if direction.is_forwards() { distance } else { count - distance % count };
            self.mode = Mode::Browsing((place + step) % count);
        } else {
            let back =
                if direction.is_forwards() { self.back.saturating_sub(1) } else { self.back + 1 };
            self.back = back.min(self.choices().len().saturating_sub(1));
        }
    }

    fn run_or_pause(&mut self) {
        if self.plays_class() || self.is_drilling_for_class() {
            self.step();
        } else if matches!(self.mode, Mode::Running | Mode::Drilling(_)) {
            self.mode = Mode::Paused;
        } else {
            self.mode = Mode::Running;
        }
    }

    fn step(&mut self) {
        if self.is_drilling_for_class() {
            self.start(Mode::Paused);
        } else {
            self.mode = Mode::Paused;
            self.advance();
        }
    }

    fn browse_or_stop(&mut self) {
        if let Mode::Browsing(_) = self.mode {
            self.mode = Mode::Paused;
        } else {
            let open = Shape::of(self.open_box().0);
            self.mode = Mode::Browsing(self.boxes().binary_search(&open).unwrap_or(0));
        }
    }
}
