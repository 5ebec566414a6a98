//! How games with a friend begin and end. Meanwhile this computer's own game is put aside.

use std::mem;

use web_time::Instant;

use super::App;
use crate::link::{Call, Friend, Message, News};
use crate::tui::layer::Layer;
use crate::tui::request::{Effect, Request};
use crate::tui::screens::Play;
use crate::tui::task::Reply;

impl App {
    /// The link to a friend that is wanted now.
    pub fn call(&self) -> Option<&Call> {
        self.screens().find_map(|screen| screen.call())
    }

    pub fn message_for_friend(&self) -> Option<Message> {
        self.play.friend().map(Friend::message)
    }

    pub(super) fn own_play(&mut self) -> &mut Play {
        self.put_aside.as_deref_mut().unwrap_or(&mut self.play)
    }

    /// Opens a screen that invites or joins.
    pub(super) fn call_on(&mut self, layer: Layer) -> Vec<Request> {
        self.leave_friend();
        self.open(layer);
        vec![Request::Effect(Effect::HangUp)]
    }

    pub(super) fn leave_friend(&mut self) {
        if let Some(own) = self.put_aside.take() {
            self.play = *own;
        }
    }

    pub(super) fn hear(&mut self, news: News, now: Instant) -> Vec<Request> {
        if self.play.friend().is_some() {
            return self.play.hear(news, now);
        }
        let Some(call) = self.call() else { return Vec::new() };
        match Friend::meet(call, &news) {
            Ok(Some(meeting)) => {
                let (play, mut requests) = Play::with_friend(meeting, self.look.numbering, now);
                self.put_aside = Some(Box::new(mem::replace(&mut self.play, play)));
                requests.extend(self.close_all());
                return requests;
            }
            Ok(None) => {
                if let News::Listening(code) = news {
                    self.broadcast(&Reply::Listening(code));
                }
            }
            Err(trouble) => self.broadcast(&Reply::NoConnection(trouble)),
        }
        Vec::new()
    }
}
