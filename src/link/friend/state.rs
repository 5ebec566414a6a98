//! The host's state, in a sitting's terms.

use crate::game::{ByMark, Game, Mark};
use crate::link::message::{Party, State, tidy_name};
use crate::sitting::{Series, SharedSeries};

impl State {
    pub(super) fn hosts_mark(&self) -> Mark {
        if self.game % 2 == 1 { Mark::X } else { Mark::O }
    }

    /// Unless the variant is unknown, or a move is against the rules.
    pub(super) fn read_game(&self) -> Option<Game> {
        let mut game = Game::new(self.variant.parse().ok()?);
        for name in self.moves.split_whitespace() {
            game.play(name.parse().ok()?).ok()?;
        }
        Some(game)
    }

    pub(super) fn series(&self) -> SharedSeries {
        let name = |party: &Party| tidy_name(party.name.as_deref());
        SharedSeries {
            table: self.table,
            names: ByMark::new(name(&self.host), name(&self.guest)),
            wins: ByMark::new(self.host.wins, self.guest.wins),
            draws: self.draws,
            best_of: self.best_of,
            number: self.game,
        }
    }

    /// Takes the number and the score of a game that is about to start.
    pub(super) fn catch_up_with(&mut self, series: &Series) {
        self.game = series.number();
        self.host.wins = series.seat(self.hosts_mark()).wins();
        self.guest.wins = series.seat(self.hosts_mark().opponent()).wins();
        self.draws = series.draws();
    }
}
