//! What keys, clicks and the clock do in the lab.

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use super::pace::{PACES, Stride};
use super::{Action, DRILL, Lab, Mode, Phase, Step, keys, view};
use crate::sentences::{self, say};
use crate::sitting::Choice;
use crate::training::Seating;
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::hand::Gesture;
use crate::tui::keys::Direction;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::Reply;
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::layout::has_room_for_a_lesson;

impl Interactive for Lab {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, has_room_for_a_lesson(window))
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let fits = has_room_for_a_lesson(context.window);
        if action == Action::Back && (!fits || self.mode != Mode::AskingToReset) {
            return vec![Request::Close];
        }
        if !fits || context.is_repeat && !self.may_repeat(action) {
            return Vec::new();
        }
        self.hand.notice = None;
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
}

impl Screen for Lab {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: view::subtitle(self), room: Some(Room::Lab) })
    }

    fn about(&self) -> String {
        say!("lab-about")
    }

    fn stray(&mut self, _: char) {
        self.hand.notice = Some(say!("lab-click-the-button"));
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
        match reply {
            Reply::Warning(warning) => self.hand.notice = Some(warning.clone()),
            Reply::Chosen(Choice::Language(_)) => self.hand.notice = None,
            _ => {}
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
            (Action::Hand(gesture), _) => !gesture.ignores_repeats(),
            (Action::Button | Action::Yes, _) => false,
            _ => true,
        }
    }

    fn save_if_due(&mut self) -> Option<Request> {
        if self.is_save_due() { self.take_unsaved().map(Request::save) } else { None }
    }

    fn obey(&mut self, action: Action) -> Option<Request> {
        match action {
            Action::Hand(gesture) => self.class_plays(gesture),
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
            Action::SumUp => {
                self.close_game();
                self.mode = Mode::Paused;
                return Some(Request::OpenRecap(Box::new(self.summary())));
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

    fn class_plays(&mut self, gesture: Gesture) {
        if !self.plays_class() {
            self.hand.notice = Some(say!("lab-to-play-it-yourselves"));
        } else if !self.waits_for_class() {
            self.hand.notice = Some(say!("lab-not-class-turn"));
        } else if let Some(cell) = self.hand.make(gesture, self.game.position())
            && let Err(refusal) = self.play(cell)
        {
            self.hand.notice = Some(sentences::illegal_move(refusal));
        }
    }

    fn undo(&mut self) {
        match self.misheard_ply() {
            Some(ply) => self.take_back(ply),
            None if matches!(self.phase, Phase::Learned(_)) => {
                self.hand.notice = Some(say!("lab-it-has-already-learned"));
            }
            None => self.hand.notice = Some(say!("lab-nothing-to-undo")),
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
