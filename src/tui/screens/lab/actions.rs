//! What keys, clicks and the clock do in the lab.

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use super::pace::{PACES, Stride};
use super::{DRILL, Lab, Mode, Phase, Step, keys, view};
use crate::game::Cell;
use crate::training::Seating;
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::Reply;
use crate::tui::widgets::layout::has_room_for_a_lesson;
use crate::words::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Number(u8),
    Play(Cell),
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
        keys::bindings(self, has_room_for_a_lesson(window))
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let fits = has_room_for_a_lesson(context.window);
        if action == Action::Back && (!fits || self.mode != Mode::AskingToReset) {
            return vec![Request::Close];
        }
        if !fits || context.is_repeat && !self.may_repeat(action) {
            return Vec::new();
        }
        self.notice = None;
        let mut requests = Vec::new();
        if self.mode != Mode::AskingToReset {
            requests.extend(self.obey(action));
        } else if action == Action::Yes {
            self.reset();
        } else {
            self.mode = Mode::Paused;
        }
        requests.extend(self.save_if_due());
        requests
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        "The learner starts out knowing nothing, and learns only from how its games end. \
         The green button leads through the lesson."
            .into()
    }

    fn stray(&mut self, _: char) {
        self.notice = Some("Click the green button, or press ? for help.".into());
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
        self.save_if_due().into_iter().collect()
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::Warning(warning) = reply {
            self.notice = Some(warning.clone());
        }
    }

    fn leave(&mut self) -> Vec<Request> {
        self.close_game();
        self.take_unsaved().into_iter().map(Request::save).collect()
    }
}

impl Lab {
    /// A repeat may step through the boxes, but it plays no move and starts no game.
    fn may_repeat(&self, action: Action) -> bool {
        match (action, &self.phase) {
            (Action::Button, Phase::Learned(rewards)) => {
                self.plays_class() && rewards.place + 1 < self.choices().len()
            }
            (Action::Button | Action::Play(_) | Action::Yes, _) => false,
            _ => true,
        }
    }

    fn save_if_due(&mut self) -> Option<Request> {
        if self.is_save_due() { self.take_unsaved().map(Request::save) } else { None }
    }

    fn obey(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Number(number) => {
                if let Some(cell) = self.numbering.place(number) {
                    self.class_plays(cell);
                }
            }
            Action::Play(cell) => self.class_plays(cell),
            Action::Button => {
                if let (_, Some(action)) = self.button() {
                    return self.obey(action);
                }
            }
            Action::Advance => {
                self.mode = Mode::Paused;
                if let Phase::Learned(rewards) = &mut self.phase {
                    rewards.is_changed = true;
                }
                self.advance();
            }
            Action::Undo => self.undo(),
            Action::NextGame => self.go_to(self.step, Mode::Paused),
            Action::Go(direction) => self.open_neighbouring_box(direction),
            Action::GoTo(step) => self.go_to(step, Mode::Paused),
            Action::Faster | Action::Slower => self.watch(action == Action::Faster),
            Action::Stop => self.mode = Mode::Paused,
            Action::Drill => self.go_to(Step::Training, Mode::Drilling(DRILL)),
            Action::NextTrainer => {
                self.close_game();
                self.trainers.turn(true);
                self.go_to(Step::Training, Mode::Paused);
            }
            Action::NextSeating => {
                self.run.seating = match self.run.seating {
                    Seating::X => Seating::O,
                    Seating::O => Seating::Both,
                    Seating::Both => Seating::X,
                };
                self.go_to(self.step, Mode::Paused);
            }
            Action::Browse => {
                self.mode = Mode::Paused;
                return Some(Request::OpenBoxes(Box::new(self.shelf())));
            }
            Action::Reset if self.memory.is_some() || self.run.tally.games() > 0 => {
                self.mode = Mode::AskingToReset
            }
            Action::Reset => self.reset(),
            Action::Yes | Action::Back => {}
        }
        None
    }

    fn go_to(&mut self, step: Step, mode: Mode) {
        self.close_game();
        self.step = step;
        self.mode = mode;
        self.start_game();
    }

    /// The first press sets the training going, and the next ones change its pace.
    fn watch(&mut self, is_faster: bool) {
        if self.plays_class() {
            self.go_to(Step::Training, Mode::Running);
        } else if self.mode != Mode::Running {
            self.mode = Mode::Running;
        } else if is_faster {
            self.pace = (self.pace + 1).min(PACES.len() - 1);
        } else {
            self.pace = self.pace.saturating_sub(1);
        }
    }

    fn class_plays(&mut self, cell: Cell) {
        if !self.plays_class() {
            self.notice = Some("To play it yourselves, click step 1 or 3 at the top.".into());
        } else if !self.waits_for_class() {
            self.notice = Some("It isn't the class's turn. Press the green button.".into());
        } else if let Err(refusal) = self.play(cell) {
            self.notice = Some(sentence(refusal));
        }
    }

    fn undo(&mut self) {
        match self.misheard_ply() {
            Some(ply) => self.take_back(ply),
            None if matches!(self.phase, Phase::Learned(_)) => {
                self.notice = Some("It has already learned from that game.".into());
            }
            None => self.notice = Some("The class has no move to take back.".into()),
        }
    }

    fn open_neighbouring_box(&mut self, direction: Direction) {
        let last = self.choices().len().saturating_sub(1);
        if let Phase::Learned(rewards) = &mut self.phase {
            rewards.place = if direction.is_forwards() {
                last.min(rewards.place + 1)
            } else {
                rewards.place.saturating_sub(1)
            };
        }
    }
}
