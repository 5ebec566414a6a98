//! What keys, clicks and the clock do in the Puzzles room.

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use super::{Puzzles, keys, view};
use crate::coach::puzzle::{Attempt, Hint, Step};
use crate::coach::{self, game_name};
use crate::game::Variant;
use crate::sitting::Phase;
use crate::tui::bindings::Binding;
use crate::tui::hand::Gesture;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::{Reply, Task};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::layout::GameLayout;

/// From one move of a reply or a refutation to the next.
const PACE: Duration = Duration::from_millis(800);
const GO_ON: &str = "Press Enter, or click the green button.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hand(Gesture),
    Hint,
    TryAgain,
    GoOn,
    Choose(Step),
    NextPerson,
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Self::Hand(gesture)
    }
}

impl Screen for Puzzles {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: game_name(self.run.step().variant), room: Some(Room::Puzzles) })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let fits = GameLayout::new(context.window, self.run.step().variant).is_some();
        if context.is_repeat || !fits && !matches!(action, Action::Choose(_)) {
            return Vec::new();
        }
        self.notice = None;
        match action {
            Action::Hand(gesture) => return self.make(gesture),
            Action::Hint => return self.take_hint(),
            Action::TryAgain => {
                self.run.try_again();
                self.show_afresh();
            }
            Action::GoOn => {
                self.run.go_on(&self.progress);
                self.show_afresh();
            }
            Action::Choose(step) => self.choose(step),
            Action::NextPerson => self.next_person(),
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        let path = "Solve five puzzles to finish a step. One that goes wrong comes back later.";
        format!("{} {path}", coach::rules(self.run.step().variant))
    }

    fn typed(&self, key: Key) -> Option<Action> {
        self.hand.typed(key)
    }

    fn paste(&mut self, text: &str) {
        self.hand.paste(text);
    }

    fn board_in_play(&self) -> Option<Variant> {
        (self.is_asking() && !self.hand.is_typing()).then(|| self.run.step().variant)
    }

    fn spell(&mut self, name: &str) {
        self.notice = Some(self.hand.spell(name, self.run.step().variant));
    }

    fn stray(&mut self, c: char) {
        self.notice = Some(if self.is_asking() {
            self.hand.stray(c, self.run.step().variant)
        } else {
            GO_ON.into()
        });
    }

    fn tick(&self) -> Option<Duration> {
        (self.hidden > 0).then_some(PACE)
    }

    fn animate(&mut self, _: Instant) -> Vec<Request> {
        self.show_next_move();
        Vec::new()
    }

    fn task(&self) -> Option<Task> {
        self.run.search().map(|search| Task::FindPuzzle(Box::new(search)))
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::FoundPuzzle(found) => {
                let was_waiting = *self.run.phase() == Phase::Waiting;
                self.run.supply(found);
                if was_waiting {
                    self.show_afresh();
                }
            }
            Reply::Progress(progress) => {
                self.progress.clone_from(progress);
                if !self.has_read_progress {
                    self.has_read_progress = true;
                    self.restart_run();
                }
            }
            Reply::Warning(warning) => self.notice = Some(warning.clone()),
            _ => {}
        }
    }
}

impl Puzzles {
    fn make(&mut self, gesture: Gesture) -> Vec<Request> {
        if !self.is_asking() {
            if !matches!(gesture, Gesture::Go(_)) {
                self.notice = Some(GO_ON.into());
            }
            return Vec::new();
        }
        // Someone who is quicker than the reply need not wait for it.
        if self.hidden > 0 {
            self.show_next_move();
        }
        let played = match self.hand.make(gesture, self.shown().position()) {
            Ok(Some(cell)) => self.play(cell),
            Ok(None) => Ok(Vec::new()),
            Err(notice) => Err(notice),
        };
        played.unwrap_or_else(|notice| {
            self.notice = Some(notice);
            Vec::new()
        })
    }

    fn take_hint(&mut self) -> Vec<Request> {
        if !self.is_asking() {
            return Vec::new();
        }
        self.hidden = 0;
        let advance = self.run.take_hint();
        let given = self.solving().filter(|attempt| attempt.hint() == Hint::Move);
        if let Some(answer) = given.and_then(Attempt::answer) {
            self.hand.cursor = Cursor::at(answer);
        }
        self.keep(advance)
    }
}
