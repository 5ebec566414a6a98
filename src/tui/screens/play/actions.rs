//! What keys, clicks and the clock do on the playing screen.

use std::mem;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::{Play, keys, view};
use crate::coach;
use crate::game::{Cell, IllegalMove, Position};
use crate::sitting::Command;
use crate::tui::bindings::Binding;
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::{Reply, Task};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::field::{Edit, TextField};
use crate::tui::widgets::layout::GameLayout;
use crate::words::{parse_move, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Number(u8),
    Go(Direction),
    Click(Cell),
    PlayAtCursor,
    NextGame,
    Send(Command),
    Tip,
    Analyse,
    Why,
    CelebrateAgain,
    StartTyping,
    Edit(Edit),
    PlayTyped,
    Back,
}

impl Screen for Play {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        let aim = coach::aim(self.position().variant());
        let subtitle = match self.series().round() {
            Some(round) => format!("{aim} · {round}"),
            None => aim,
        };
        Some(Heading { subtitle, room: Some(Room::Play) })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let Context { window, now, is_repeat } = context;
        let variant = self.position().variant();
        let moves_or_starts = matches!(
            action,
            Action::Click(_)
                | Action::PlayAtCursor
                | Action::NextGame
                | Action::Send(Command::Restart | Command::SwapSides | Command::Continue)
        );
        if GameLayout::new(window, variant).is_none() || is_repeat && moves_or_starts {
            return Vec::new();
        }
        // A notice outlasts the cursor's moves, which then stay cheap to draw.
        if !matches!(action, Action::Go(_)) {
            self.notice = None;
            self.warnings.clear();
        }
        match action {
            Action::Number(number) => return self.press_number(number, now),
            Action::Go(direction) => self.cursor.go(direction, variant),
            Action::Click(cell) => return self.apply(Command::Play(cell), now),
            Action::PlayAtCursor => return self.press_enter(now),
            Action::NextGame => return self.next_game(now),
            Action::Send(command) => return self.apply(command, now),
            Action::Tip => {
                self.tip_wanted = self.is_persons_turn();
                self.point_at_tip();
            }
            Action::Analyse => self.analysing = !self.analysing,
            Action::Why => self.toggle_why(),
            Action::CelebrateAgain => {
                if let Some(aftermath) = &mut self.aftermath {
                    aftermath.celebrate_again(now);
                }
            }
            Action::StartTyping if self.aftermath.is_some() => {
                self.refuse(&IllegalMove::GameOver.into())
            }
            Action::StartTyping => {
                self.typing = Some(TextField::default());
                self.is_disarmed = false;
            }
            Action::Edit(edit) => {
                if let Some(field) = &mut self.typing {
                    field.edit(edit);
                }
            }
            Action::PlayTyped => return self.play_typed(now),
            Action::Back => self.go_back(),
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        coach::rules(self.position().variant())
    }

    fn typed(&self, key: Key) -> Option<Action> {
        if self.typing.is_some() { Edit::of(key).map(Action::Edit) } else { None }
    }

    fn paste(&mut self, text: &str) {
        if let Some(field) = &mut self.typing {
            field.paste(text);
        }
    }

    fn stray(&mut self, c: char) {
        if c.is_ascii_digit() && !self.has_numbers() {
            self.refuse_digit();
        } else if self.aftermath.is_some() {
            self.notice = Some("Press Enter, or click Next game.".into());
        } else if self.has_numbers() {
            self.notice = Some("Click a cell, or press a number from 1 to 9.".into());
        } else {
            self.notice = Some("Click a cell, or press / to type its name.".into());
        }
    }

    fn tick(&self) -> Option<Duration> {
        self.aftermath?.tick()
    }

    fn animate(&mut self, now: Instant) -> Vec<Request> {
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.advance_to(now);
        }
        Vec::new()
    }

    fn task(&self) -> Option<Task> {
        let is_wanted = self.tip_wanted || self.explains();
        (is_wanted && self.study().is_none()).then(|| Task::Study(self.series().game().clone()))
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Studied(study) => {
                self.study = Some((**study).clone());
                self.point_at_tip();
            }
            Reply::Recorded(learned) => self.learned.clone_from(learned),
            Reply::Warning(warning) => self.warnings.push(warning.clone()),
            Reply::Counted(..) | Reply::Chosen(_) => {}
        }
    }
}

impl Play {
    /// Whether someone may type a cell's name here, and have its letter taken for a key.
    pub fn may_mistake_cell_names(&self) -> bool {
        !self.has_numbers() && self.typing.is_none()
    }

    /// Undoes what a letter did, now that a digit has shown it to be a column's.
    pub fn take_back(&mut self, letter: char, now: Instant) -> Vec<Request> {
        let mut requests = Vec::new();
        match letter {
            'a' if self.aftermath.is_some() => self.toggle_why(),
            'a' => self.analysing = !self.analysing,
            'c' if self.notice.is_none() && self.sitting.has_interrupted_game() => {
                requests = self.apply(Command::Undo, now);
            }
            _ => {}
        }
        self.refuse_digit();
        requests
    }

    /// Says why not, if it isn't.
    fn is_persons_turn(&mut self) -> bool {
        self.sitting.check_persons_turn().inspect_err(|refusal| self.refuse(refusal)).is_ok()
    }

    fn refuse_digit(&mut self) {
        self.notice = Some("To type a move, press / first.".into());
        self.is_disarmed = true;
    }

    fn press_number(&mut self, number: u8, now: Instant) -> Vec<Request> {
        if !self.has_numbers() {
            self.refuse_digit();
        } else if self.is_persons_turn()
            && let Some(place) = self.numbering.place(number)
        {
            match self.cursor.number(place, self.position()) {
                Ok(Some(cell)) => return self.apply(Command::Play(cell), now),
                Ok(None) => {}
                Err(reason) => self.notice = Some(reason),
            }
        }
        Vec::new()
    }

    fn press_enter(&mut self, now: Instant) -> Vec<Request> {
        if mem::take(&mut self.is_disarmed) {
            self.notice = Some("To type a move, press / first. Or press Enter again.".into());
            return Vec::new();
        }
        match self.aftermath {
            Some(_) => self.next_game(now),
            None => self.apply(Command::Play(self.cursor.cell), now),
        }
    }

    fn next_game(&mut self, now: Instant) -> Vec<Request> {
        self.animate(now);
        if self.aftermath.is_some_and(|aftermath| !aftermath.is_pausing()) {
            return self.apply(Command::SwapSides, now);
        }
        Vec::new()
    }

    fn play_typed(&mut self, now: Instant) -> Vec<Request> {
        let Some(field) = self.typing.replace(TextField::default()) else { return Vec::new() };
        if field.text().trim().is_empty() {
            self.typing = None;
            return Vec::new();
        }
        match parse_move(field.text(), self.position().variant(), self.numbering) {
            Ok(cell) => self.apply(Command::Play(cell), now),
            Err(refusal) => {
                self.notice = Some(sentence(refusal));
                Vec::new()
            }
        }
    }

    fn go_back(&mut self) {
        if self.typing.take().is_some() {
            return;
        }
        self.cursor = Cursor::at(self.cursor.cell);
        self.tip_wanted = false;
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.ask_why(false);
        }
    }

    fn toggle_why(&mut self) {
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.ask_why(!aftermath.asks_why());
        }
    }
}
