//! "Show me": a line is played on the board, numbered, and then the position comes back.

mod view;

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use crate::coach::Demonstration;
use crate::game::{Cell, Game};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::control::{Button, Control};
use crate::tui::keys::Direction;
use crate::tui::keys::Key::{Char, Enter};
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::{Reply, Task};
use crate::tui::widgets::header::Heading;

/// From one move to the next, and from the last until the position comes back.
const PACE: Duration = Duration::from_millis(1100);
const LINGER: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Close,
}

#[derive(Clone, Debug)]
pub struct Show {
    start: Game,
    line: Vec<Cell>,
    /// Until the line is found.
    wanted: Option<Box<Demonstration>>,
    /// How many of its moves are on the board.
    shown: usize,
    /// Someone who steps through it takes their own time.
    is_playing: bool,
    room: Room,
}

impl Show {
    pub fn new(start: Game, line: Vec<Cell>, room: Room) -> Self {
        Self { start, line, wanted: None, shown: 1, is_playing: true, room }
    }

    pub fn looking_for(wanted: Box<Demonstration>, room: Room) -> Self {
        let show = Self::new(wanted.game.clone(), vec![wanted.first], room);
        Self { wanted: Some(wanted), ..show }
    }

    fn is_at_end(&self) -> bool {
        self.shown == self.line.len()
    }
}

impl Interactive for Show {
    type Action = Action;

    fn controls(&self, _: Size) -> Vec<Control<Action>> {
        vec![
            Control::arrows(Action::Step).hint(say!("hint-step")),
            Control::keys(&[Enter, Char(' '), Char('t')], Action::Close)
                .button(Button::main(say!("button-back"))),
            Control::close().hint(say!("hint-back")),
            Control::quit().hint(say!("hint-quit")),
        ]
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Step(direction) => {
                let shown = if direction.is_forwards() { self.shown + 1 } else { self.shown - 1 };
                self.shown = shown.clamp(1, self.line.len());
                self.is_playing = false;
            }
            // The second click of two on "Show me" lands here.
            Action::Close if context.is_repeat => {}
            Action::Close => return vec![Request::Close],
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for Show {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: sentences::aim(self.start.variant()), room: Some(self.room) })
    }

    fn about(&self) -> String {
        sentences::rules(self.start.variant())
    }

    fn tick(&self) -> Option<Duration> {
        let is_moving = self.is_playing && self.wanted.is_none();
        is_moving.then_some(if self.is_at_end() { LINGER } else { PACE })
    }

    fn animate(&mut self, _: Instant) -> Vec<Request> {
        if self.tick().is_none() {
            return Vec::new();
        }
        if self.is_at_end() {
            return vec![Request::Close];
        }
        self.shown += 1;
        Vec::new()
    }

    fn task(&self) -> Option<Task> {
        self.wanted.clone().map(Task::FindLine)
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::FoundLine(line) = reply
            && line.first() == self.line.first()
            && self.wanted.take().is_some()
        {
            self.line.clone_from(line);
        }
    }
}
