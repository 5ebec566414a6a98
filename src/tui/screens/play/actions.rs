//! What keys, clicks and the clock do on the playing screen.

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use super::{Action, Play, keys, view};
use crate::game::{IllegalMove, Position, Variant};
use crate::link::{Call, Friend};
use crate::sentences::{self, say};
use crate::sitting::{Choice, Command, Event};
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::hand::{self, Gesture, Hand};
use crate::tui::keys::Key;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::{Reply, Save, Task};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::layout::GameLayout;

impl Interactive for Play {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let Context { window, now, is_repeat } = context;
        let variant = self.position().variant();
        let moves_or_starts = match action {
            Action::Hand(gesture) => gesture.ignores_repeats(),
            Action::NextGame | Action::TakeOffer | Action::Tip => true,
            Action::Send(
                Command::Restart | Command::SwapSides | Command::Continue | Command::Start(_),
            ) => true,
            _ => false,
        };
        if GameLayout::new(window, variant).is_none() || is_repeat && moves_or_starts {
            return Vec::new();
        }
        // A notice outlasts the cursor's moves, which then stay cheap to draw.
        if !matches!(action, Action::Hand(Gesture::Go(_))) {
            self.hand.notice = None;
            self.warnings.clear();
        }
        match action {
            Action::Hand(gesture) => return self.make(gesture, now),
            Action::NextGame => return self.next_game(now),
            Action::TakeOffer => return self.take_offer(),
            Action::Send(command) => return self.apply(command, now),
            Action::Tip | Action::Analyse if self.is_help_off() => {
                self.hand.notice =
                    self.friend().map(|it| sentences::refusal(&it.why_no_help(self.series())));
            }
            Action::Tip => {
                if let Some(demonstration) = self.demonstration() {
                    return vec![Request::ShowMe(Box::new(demonstration))];
                }
                self.tip_wanted = self.require_persons_turn();
                self.point_at_tip();
            }
            Action::Analyse => self.analysing = !self.analysing,
            Action::Why => return self.ask_why(),
            Action::CelebrateAgain => {
                if let Some(aftermath) = &mut self.aftermath {
                    aftermath.celebrate_again(now);
                }
            }
            Action::Back if self.has_friend_left() && !self.asks_why() => {
                return vec![Request::LeaveFriend];
            }
            Action::Back => self.go_back(),
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn typed(&self, key: Key) -> Option<Action> {
        self.hand.typed(key)
    }
}

impl Screen for Play {
    fn heading(&self) -> Option<Heading> {
        if let Some(practice) = &self.practice {
            return Some(practice.heading());
        }
        let aim = sentences::aim(self.position().variant());
        let subtitle = match self.series().match_game() {
            Some(game) => format!("{aim} · {}", sentences::match_game(game)),
            None => aim,
        };
        Some(Heading { subtitle, room: Some(Room::Play) })
    }

    fn hand(&mut self) -> Option<&mut Hand> {
        Some(&mut self.hand)
    }

    fn about(&self) -> String {
        let mut about = vec![sentences::rules(self.position().variant())];
        if self.is_help_off() {
            about.push(say!("friend-what-is-off"));
        } else if self.practice.is_some() {
            about.push(say!("practice-about"));
        }
        sentences::paragraph(about)
    }

    fn board_in_play(&self) -> Option<Variant> {
        (!self.is_over() && !self.hand.is_typing()).then(|| self.position().variant())
    }

    fn stray(&mut self, c: char) {
        if self.has_friend_left() {
            self.hand.notice = Some(say!("play-stray-when-alone"));
        } else if self.aftermath.is_some() && !c.is_ascii_digit() {
            self.hand.notice = Some(say!("play-stray-after-the-end"));
        } else if self.practice.is_none() || !self.is_over() {
            self.hand.stray(c, self.position().variant());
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
        if self.practice.is_some()
            && let Some(question) = self.sitting.question()
        {
            return Some(Task::Practise(Box::new(question)));
        }
        let is_wanted = self.tip_wanted || self.explains();
        (is_wanted && self.study().is_none()).then(|| Task::Study(self.series().game().clone()))
    }

    fn leave(&mut self) -> Vec<Request> {
        let Some(friend) = &mut self.friend else { return Vec::new() };
        let mut requests = Vec::new();
        for event in friend.leave(self.sitting.series()) {
            if let Event::Save(job) = event {
                requests.push(Request::save(Save::Sitting(job)));
            }
        }
        requests
    }

    fn call(&self) -> Option<&Call> {
        self.friend.as_ref().and_then(Friend::call)
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Studied(study) => {
                self.study = Some((**study).clone());
                self.point_at_tip();
            }
            Reply::Practised(question, answer) if self.practice.is_some() => {
                let answer = Command::Answer(question.clone(), answer.clone());
                if self.sitting.apply(answer).contains(&Event::Moved) {
                    self.follow_the_board();
                }
            }
            Reply::Chosen(Choice::Language(_)) => self.hand.notice = None,
            Reply::Recorded(recorded) => self.recorded.clone_from(recorded),
            Reply::Warning(warning) => self.warnings.push(warning.clone()),
            _ => {}
        }
    }
}

impl Play {
    /// Whether a person may move now. If not, the notice says why.
    fn require_persons_turn(&mut self) -> bool {
        let Err(refusal) = self.check_turn() else { return true };
        self.refuse(&refusal);
        false
    }

    fn make(&mut self, gesture: Gesture, now: Instant) -> Vec<Request> {
        let is_over = self.is_over();
        let has_numbers = hand::has_numbers(self.position().variant());
        match gesture {
            Gesture::PlayAtCursor if self.has_only_just_started(now) => {}
            Gesture::StartTyping if is_over => self.refuse(&IllegalMove::GameOver.into()),
            Gesture::Number(_) if has_numbers && !self.require_persons_turn() => {}
            _ => {
                if let Some(cell) = self.hand.make(gesture, self.position()) {
                    return self.apply(Command::Play(cell), now);
                }
            }
        }
        Vec::new()
    }

    fn take_offer(&mut self) -> Vec<Request> {
        let Some(offer) = self.harder_offer() else { return Vec::new() };
        let setup = offer.setup(&self.series().setup());
        vec![
            Request::Remember(Choice::Setup(Box::new(setup.clone()))),
            Request::StartGame(Box::new(setup)),
        ]
    }

    fn next_game(&mut self, now: Instant) -> Vec<Request> {
        self.animate(now);
        if self.aftermath.is_some_and(|aftermath| !aftermath.is_pausing()) {
            return self.apply(Command::SwapSides, now);
        }
        Vec::new()
    }

    fn go_back(&mut self) {
        self.hand.cursor = Cursor::at(self.hand.cursor.cell);
        self.tip_wanted = false;
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.ask_why(false);
        }
    }

    /// On 3×3 the answer fits on this screen. A larger game gets its review.
    fn ask_why(&mut self) -> Vec<Request> {
        let is_small = self.position().variant().is_three_by_three();
        if let Some(aftermath) = &mut self.aftermath {
            aftermath.ask_why(is_small && !aftermath.asks_why());
        }
        if is_small {
            return Vec::new();
        }
        vec![Request::Review(Box::new(self.series().record(String::new())))]
    }
}
