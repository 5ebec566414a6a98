//! The playing screen, when the other player is on another computer.

use std::time::Duration;

use web_time::Instant;

use super::Play;
use crate::link::{Friend, Meeting, News, Proposal};
use crate::tui::request::Request;
use crate::tui::screens::Company;
use crate::words::Numbering;

/// How long it takes to notice that a game has started.
const NOTICING: Duration = Duration::from_millis(700);

impl Play {
    pub fn with_friend(
        meeting: Meeting,
        numbering: Numbering,
        now: Instant,
    ) -> (Self, Vec<Request>) {
        let Meeting { friend, sitting, events } = meeting;
        let mut play = Self { friend: Some(friend), ..Self::new(sitting, numbering) };
        play.after_change(now);
        let requests = play.handle(events, now);
        (play, requests)
    }

    pub fn friend(&self) -> Option<&Friend> {
        self.friend.as_ref()
    }

    /// While there is a friend who has not left.
    pub fn company(&self) -> Option<Company> {
        let friend = self.friend()?;
        if friend.has_left() {
            return None;
        }
        let name = friend.name(self.series()).clone();
        Some(Company {
            name,
            mark: friend.own_mark(),
            setup: self.series().with_sides_swapped().setup(),
        })
    }

    /// The game that the friend asks to change to.
    pub(super) fn proposal(&self) -> Option<Proposal> {
        self.friend()?.their_asks().change
    }

    pub fn hear(&mut self, news: News, now: Instant) -> Vec<Request> {
        let Some(friend) = &mut self.friend else { return Vec::new() };
        let events = friend.hear(&mut self.sitting, news);
        if friend.has_left() {
            self.hand.notice = None;
            self.hand.stop_typing();
        }
        self.handle(events, now)
    }

    /// Whether undo, restart, tips and analysis are off.
    pub(super) fn is_help_off(&self) -> bool {
        self.friend().is_some_and(|friend| !friend.is_game_over())
    }

    /// A friend can start the next game at any moment. An Enter that was meant for Next game must
    /// not then make a move, since there is no undo.
    pub(super) fn has_only_just_started(&self, now: Instant) -> bool {
        self.friend.is_some() && self.started.is_some_and(|started| now < started + NOTICING)
    }

    pub(super) fn has_friend_left(&self) -> bool {
        self.friend().is_some_and(Friend::has_left)
    }
}
