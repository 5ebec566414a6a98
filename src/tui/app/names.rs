//! Whether a letter is a key, or the start of a cell's name.

use super::{App, Message};
use crate::tui::keys::Key;
use crate::tui::request::{Effect, Request};
use crate::tui::screen::Context;
use crate::tui::spelling::{Spelling, may_start_a_name};
use crate::tui::widgets::layout::GameLayout;

impl App {
    /// A key that was held back is run once it is plain that no digit follows it.
    pub(super) fn run_held_key(&mut self, message: &Message, context: Context) -> Vec<Effect> {
        if matches!(self.spelling, Spelling::Run { .. }) {
            return Vec::new();
        }
        let is_over = match message {
            Message::Key(Key::Char('0'..='9')) => false,
            Message::Key(_) | Message::Click(_) | Message::Paste(_) => true,
            _ => self.spelling.is_due(context.now),
        };
        if is_over && let Some(letter) = self.spelling.release() {
            // Of the held keys, only this one can put another person's game under the digit.
            if letter == 'c' && !matches!(message, Message::Key(_) | Message::Click(_)) {
                self.spelling = Spelling::Run { since: context.now };
            }
            let requests = self.top().press(Key::Char(letter), context);
            return self.grant_all(requests, context);
        }
        Vec::new()
    }

    pub(super) fn spell_or_press(&mut self, key: Key, context: Context) -> Vec<Request> {
        if matches!(key, Key::Char('0'..='9')) && self.spelling.has_just_run(context.now) {
            return Vec::new();
        }
        let board = self.top().board_in_play();
        let in_sight = board.filter(|&variant| GameLayout::new(context.window, variant).is_some());
        let (Key::Char(c), Some(variant)) = (key, in_sight) else {
            self.spelling = Spelling::Idle;
            return self.top().press(key, context);
        };
        let letter = c.to_ascii_lowercase();
        if c.is_ascii_digit()
            && let Some(name) = self.spelling.add_digit(c, variant)
        {
            if let Some(hand) = self.top().hand() {
                hand.spell(&name, variant);
            }
            return Vec::new();
        }
        if may_start_a_name(letter, variant) {
            // A step of the cursor does no harm, so it needn't wait.
            if self.top().has_key(key, context.window) && Key::Char(letter).direction().is_none() {
                self.spelling = Spelling::Held { letter, since: context.now };
                return Vec::new();
            }
            self.spelling = Spelling::Begun(letter.to_string());
        }
        self.top().press(key, context)
    }
}
