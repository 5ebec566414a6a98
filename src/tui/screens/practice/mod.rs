//! "Try again here": the rest of a reviewed game, against the computer. None of it is kept.

mod keys;
mod view;

use ratatui::layout::Size;

use crate::coach::{self, Tip};
use crate::game::{Board, Dice, Game, Mark, Position, Seed, Variant};
use crate::sitting::Retry;
use crate::tui::bindings::Binding;
use crate::tui::hand::{Gesture, Hand};
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::{Reply, Study, Task};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::layout::GameLayout;
use crate::words::{Numbering, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hand(Gesture),
    Tip,
    Undo,
    Restart,
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Self::Hand(gesture)
    }
}

#[derive(Clone, Debug)]
pub struct Practice {
    retry: Retry,
    game: Game,
    dice: Dice,
    hand: Hand,
    /// Why the last key did nothing.
    notice: Option<String>,
    tip_wanted: bool,
    study: Option<Study>,
    room: Room,
}

impl Practice {
    pub fn new(retry: Retry, room: Room, seed: Seed, numbering: Numbering) -> Self {
        Self {
            game: retry.start.clone(),
            dice: Dice { seed, game: 0 },
            hand: Hand::new(retry.start.position(), numbering),
            retry,
            notice: None,
            tip_wanted: false,
            study: None,
            room,
        }
    }

    /// Whether it is this practice, and can still be played on.
    pub fn continues(&self, retry: &Retry) -> bool {
        self.retry == *retry && !self.is_over()
    }

    fn position(&self) -> Board {
        self.game.position()
    }

    fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    fn is_own_turn(&self) -> bool {
        !self.is_over() && self.position().turn() == self.retry.own
    }

    /// The person's last move, if they have made one here.
    fn last_own_ply(&self) -> Option<usize> {
        let since = self.retry.start.moves().len()..self.game.moves().len();
        since.into_iter().rfind(|&ply| Mark::after(ply) == self.retry.own)
    }

    fn tip(&self) -> Option<Tip> {
        let study = self.study.as_ref()?;
        if !self.tip_wanted || study.game != self.game {
            return None;
        }
        Tip::new(self.position(), &study.analysis)
    }

    fn point_at_tip(&mut self) {
        if let Some(tip) = self.tip() {
            self.hand.cursor = Cursor::at(tip.cell);
        }
    }

    fn make(&mut self, gesture: Gesture) -> Result<(), String> {
        let Some(cell) = self.hand.make(gesture, self.position())? else { return Ok(()) };
        if !self.is_over() && !self.is_own_turn() {
            return Err("Wait for the computer to move.".into());
        }
        self.game.play(cell).map_err(sentence)?;
        self.hand.rest_on(cell);
        self.after_change();
        Ok(())
    }

    fn after_change(&mut self) {
        self.hand.cursor.follow(self.position());
        self.tip_wanted = false;
        self.notice = None;
    }
}

impl Screen for Practice {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        let subtitle = format!("practice, from move {}", self.retry.start.moves().len() + 1);
        Some(Heading { subtitle, room: Some(self.room) })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        if GameLayout::new(context.window, self.game.variant()).is_none() {
            return Vec::new();
        }
        self.notice = None;
        match action {
            Action::Hand(gesture) if context.is_repeat && gesture.ignores_repeats() => {}
            Action::Hand(gesture) => self.notice = self.make(gesture).err(),
            Action::Tip => {
                self.tip_wanted = self.is_own_turn();
                self.point_at_tip();
            }
            Action::Undo => {
                if let Some(ply) = self.last_own_ply() {
                    self.game.undo_to(ply);
                    self.after_change();
                }
            }
            Action::Restart if context.is_repeat => {}
            Action::Restart => {
                self.game = self.retry.start.clone();
                self.dice.game += 1;
                self.after_change();
            }
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        let rules = coach::rules(self.game.variant());
        format!("{rules} This is practice, so it is not saved or counted.")
    }

    fn typed(&self, key: Key) -> Option<Action> {
        self.hand.typed(key)
    }

    fn paste(&mut self, text: &str) {
        self.hand.paste(text);
    }

    fn board_in_play(&self) -> Option<Variant> {
        (!self.is_over() && !self.hand.is_typing()).then(|| self.game.variant())
    }

    fn spell(&mut self, name: &str) {
        self.notice = Some(self.hand.spell(name, self.game.variant()));
    }

    fn stray(&mut self, c: char) {
        if !self.is_over() {
            self.notice = Some(self.hand.stray(c, self.game.variant()));
        }
    }

    fn task(&self) -> Option<Task> {
        if !self.is_over() && !self.is_own_turn() {
            return Some(Task::Practise {
                game: self.game.clone(),
                level: self.retry.level,
                dice: self.dice,
            });
        }
        (self.tip_wanted && self.tip().is_none()).then(|| Task::Study(self.game.clone()))
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Studied(study) => {
                self.study = Some((**study).clone());
                self.point_at_tip();
            }
            Reply::Practised(game, Some(cell)) if *game == self.game => {
                let _ = self.game.play(*cell);
                self.after_change();
            }
            _ => {}
        }
    }
}
