//! The time after a game: a pause, a celebration, and perhaps the question why.

use std::time::Duration;

use web_time::Instant;

use crate::game::Outcome;
use crate::sitting::Series;
use crate::tui::widgets::celebration::{self, Celebration};

/// The press that ends a game must not start the next, so for this long nothing does.
const PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct Aftermath {
    ended: Instant,
    /// As of the last tick.
    now: Instant,
    /// When the celebration began, while it lasts.
    celebrating: Option<Instant>,
    has_show: bool,
    game_number: u32,
    asks_why: bool,
}

impl Aftermath {
    /// If the game is over.
    pub fn of(series: &Series, now: Instant) -> Option<Self> {
        let has_show = series.outcome()? != Outcome::Draw && !series.computer_beat_person();
        Some(Self {
            ended: now,
            now,
            celebrating: Some(now),
            has_show,
            game_number: series.number(),
            asks_why: false,
        })
    }

    pub fn advance_to(&mut self, now: Instant) {
        let length = if self.has_show { celebration::LENGTH } else { PAUSE };
        self.now = now;
        self.celebrating.take_if(|began| now.duration_since(*began) >= length);
    }

    pub fn is_pausing(self) -> bool {
        self.now.duration_since(self.ended) < PAUSE
    }

    pub fn tick(self) -> Option<Duration> {
        (self.celebrating.is_some() || self.is_pausing()).then_some(celebration::FRAME)
    }

    pub fn celebration(self) -> Option<Celebration> {
        let elapsed = self.now.duration_since(self.celebrating?);
        Some(Celebration { elapsed, number: self.game_number, has_show: self.has_show })
    }

    pub fn celebrate_again(&mut self, now: Instant) {
        self.now = now;
        self.celebrating = Some(now);
        self.asks_why = false;
    }

    pub fn asks_why(self) -> bool {
        self.asks_why
    }

    pub fn ask_why(&mut self, asks: bool) {
        self.asks_why = asks;
        self.celebrating = None;
    }
}
