//! "Try again here": the rest of a reviewed game, against the computer. None of it is kept.

use super::Play;
use crate::game::Seed;
use crate::sentences::say;
use crate::sitting::{Retry, Sitting};
use crate::tui::request::Room;
use crate::tui::widgets::header::Heading;
use crate::words::Numbering;

#[derive(Clone, Debug)]
pub struct Practice {
    retry: Retry,
    /// That of the review.
    room: Room,
}

impl Practice {
    pub fn heading(&self) -> Heading {
        let subtitle = say!("practice-heading", number = self.retry.start.moves().len() + 1);
        Heading { subtitle, room: Some(self.room) }
    }
}

impl Play {
    pub fn practice(retry: Retry, room: Room, seed: Seed, numbering: Numbering) -> Self {
        let play = Self::new(Sitting::practice(&retry, seed), numbering);
        Self { practice: Some(Practice { retry, room }), ..play }
    }

    /// Whether it is this practice, and can still be played on.
    pub fn continues(&self, retry: &Retry) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.retry == *retry) && !self.is_over()
    }
}
