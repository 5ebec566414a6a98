//! A friend's game among the saved games.

use super::{Friend, Part};
use crate::link::Sheet;
use crate::sitting::{Event, Events, Series};

/// What was last asked of the saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    Game { sheet: Sheet, was_left: bool },
}

impl Friend {
    /// Whether something would be lost if these games went no further.
    pub fn is_at_stake(&self, series: &Series) -> bool {
        let has_a_score = series.games_scored() > 0;
        if !self.is_game_over() {
            return has_a_score || !self.game.moves().is_empty();
        }
        let is_mid_match = series.is_match() && series.match_outcome().is_none();
        let is_end_unseen = matches!(self.part, Part::Host { .. }) && self.is_sending();
        is_mid_match || is_end_unseen
    }

    /// What to do as this side goes.
    pub fn leave(&mut self, series: &Series) -> Events {
        self.keep(series, true).into_iter().collect()
    }

    /// Brings the saved games up to date, if they are not.
    pub(super) fn keep(&mut self, series: &Series, is_leaving: bool) -> Option<Event> {
        // It is there before a first move and after a last one, in case the program is killed.
        let is_in_play = series.match_outcome().is_none() && !self.has_left() && !is_leaving;
        let (kept, secret) = if is_in_play || self.is_at_stake(series) {
            let game = Kept::Game { sheet: self.sheet.clone(), was_left: is_leaving };
            (game, Some(self.call.secret(self.code, is_leaving)))
        } else {
            (Kept::Nothing, None)
        };
        if self.kept.replace(kept.clone()) == Some(kept) {
            return None;
        }
        Some(Event::keep_shared(&self.sheet.series(self.role())?, secret))
    }
}
