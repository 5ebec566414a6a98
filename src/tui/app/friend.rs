//! How games with a friend begin and end. Meanwhile this computer's own game is put aside.

use std::mem;

use web_time::Instant;

use super::App;
use crate::link::{Call, Friend, Message, News};
use crate::sitting::{Command, Resumable};
use crate::tui::layer::Layer;
use crate::tui::request::{Effect, Request};
use crate::tui::screen::Screen;
use crate::tui::screens::{Leaving, Play};
use crate::tui::task::{Reply, Save};
use crate::tui::widgets::layout::is_too_small;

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
        let mut requests = self.leave_friend();
        requests.extend(self.open(layer));
        requests.push(Request::Effect(Effect::HangUp));
        requests
    }

    pub(super) fn leave_friend(&mut self) -> Vec<Request> {
        let Some(own) = self.put_aside.take() else { return Vec::new() };
        let mut requests = mem::replace(&mut self.play, *own).leave();
        requests.push(Request::save(Save::ReadSavedGames(self.sitting().revision())));
        requests
    }

    /// A friend's game that is being played is left first.
    pub(super) fn remove_game(&mut self, game: Resumable, now: Instant) -> Vec<Request> {
        let is_in_play = game.series.sharing() == self.sitting().series().sharing();
        let mut requests = if is_in_play { self.leave_friend() } else { Vec::new() };
        requests.extend(self.own_play().apply(Command::Remove(Box::new(game.saved)), now));
        requests
    }

    /// The question that must come before quitting, if one must.
    pub(super) fn question_of_leaving(&self) -> Option<Leaving> {
        let friend = self.play.friend()?;
        let series = self.sitting().series();
        if friend.has_left() || !friend.is_at_stake(series) || is_too_small(self.window) {
            return None;
        }
        Some(Leaving {
            friend: friend.name(series).clone(),
            mark: friend.can_resign().then(|| friend.own_mark()),
            is_kept: self.is_saving,
        })
    }

    pub(super) fn hear(&mut self, news: News, now: Instant) -> Vec<Request> {
        if self.play.friend().is_some() {
            return self.play.hear(news, now);
        }
        let Some(call) = self.call() else { return Vec::new() };
        match (Friend::meet(call, &news), news) {
            (Ok(Some(meeting)), _) => {
                let (play, mut requests) = Play::with_friend(meeting, self.look.numbering, now);
                self.put_aside = Some(Box::new(mem::replace(&mut self.play, play)));
                requests.extend(self.close_all());
                return requests;
            }
            (Err(trouble), _) => self.broadcast(&Reply::NoConnection(trouble)),
            (Ok(None), News::Listening(code)) => self.broadcast(&Reply::Listening(code)),
            (Ok(None), News::OlderCaller) => self.broadcast(&Reply::OlderCaller),
            (Ok(None), _) => {}
        }
        Vec::new()
    }
}
