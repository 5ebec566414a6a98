//! What keys, clicks and the clock do in the Puzzles room.

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use super::{Action, Puzzles, keys, layout, view};
use crate::coach::puzzle::{Attempt, Hint};
use crate::game::Variant;
use crate::sentences::{self, say};
use crate::sitting::{Choice, Phase};
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::hand::{Gesture, Hand};
use crate::tui::keys::Key;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::{History, Reply, Task};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::header::Heading;

/// From one move of a reply or a refutation to the next.
const PACE: Duration = Duration::from_millis(800);

impl Interactive for Puzzles {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        let fits = layout::of(context.window, self.run.variant()).is_some();
        if context.is_repeat || !fits && !matches!(action, Action::Choose(_)) {
            return Vec::new();
        }
        self.hand.notice = None;
        match action {
            Action::Hand(gesture) => return self.make(gesture),
            Action::Hint => return self.take_hint(),
            Action::ShowMe => return Vec::from_iter(self.solution()),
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

    fn typed(&self, key: Key) -> Option<Action> {
        self.hand.typed(key)
    }
}

impl Screen for Puzzles {
    fn heading(&self) -> Option<Heading> {
        Some(Heading {
            subtitle: sentences::game_name(self.run.variant()),
            room: Some(Room::Puzzles),
        })
    }

    fn hand(&mut self) -> Option<&mut Hand> {
        Some(&mut self.hand)
    }

    fn about(&self) -> String {
        let path = say!("puzzles-about");
        sentences::paragraph([sentences::rules(self.run.variant()), path])
    }

    fn board_in_play(&self) -> Option<Variant> {
        (self.is_asking() && !self.hand.is_typing()).then(|| self.run.variant())
    }

    fn stray(&mut self, c: char) {
        if self.is_asking() {
            self.hand.stray(c, self.run.variant());
        } else {
            self.hand.notice = Some(say!("puzzles-go-on"));
        }
    }

    fn tick(&self) -> Option<Duration> {
        (self.hidden > 0).then_some(PACE)
    }

    fn animate(&mut self, _: Instant) -> Vec<Request> {
        self.show_next_move();
        Vec::new()
    }

    fn task(&self) -> Option<Task> {
        if self.run.wants_games() {
            return Some(Task::ListGames(History { file: None, recorded: 0 }));
        }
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
            Reply::Chosen(Choice::Language(_)) => self.hand.notice = None,
            Reply::Listed(records) => self.run.take_games(records, &self.progress),
            Reply::Progress(progress) => {
                self.progress.clone_from(progress);
                if !self.has_read_progress {
                    self.has_read_progress = true;
                    self.restart_run();
                }
            }
            Reply::Warning(warning) => self.hand.notice = Some(warning.clone()),
            _ => {}
        }
    }
}

impl Puzzles {
    fn make(&mut self, gesture: Gesture) -> Vec<Request> {
        if !self.is_asking() {
            if !matches!(gesture, Gesture::Go(_)) {
                self.hand.notice = Some(say!("puzzles-go-on"));
            }
            return Vec::new();
        }
        // Someone who is quicker than the reply need not wait for it.
        if self.hidden > 0 {
            self.show_next_move();
        }
        let Some(cell) = self.hand.make(gesture, self.shown().position()) else {
            return Vec::new();
        };
        self.play(cell).unwrap_or_else(|why| {
            self.hand.notice = Some(sentences::illegal_move(why));
            Vec::new()
        })
    }

    fn solution(&self) -> Option<Request> {
        let puzzle = self.solving()?.puzzle();
        Some(Request::ShowLine(Box::new(puzzle.game.clone()), puzzle.line.clone()))
    }

    fn take_hint(&mut self) -> Vec<Request> {
        if !self.is_asking() {
            return Vec::new();
        }
        self.hidden = 0;
        let advances = self.run.take_hint();
        let given = self.solving().filter(|attempt| attempt.hint() == Hint::Move);
        if let Some(answer) = given.and_then(Attempt::answer) {
            self.hand.cursor = Cursor::at(answer);
        }
        self.keep(advances)
    }
}
