//! A series as the saved game.

use std::error::Error as AnyError;

use super::seat::{Seat, SeatId};
use super::{Scoring, Series};
use crate::game::{ByMark, Game, Mark};
use crate::store::{Error, SavedGame, SavedSeat, Store, Trouble};
use crate::words::{move_list, printable};

pub fn load_saved_game(store: &Store) -> Result<Option<Series>, Error> {
    let Some(saved) = store.saved_game()? else { return Ok(None) };
    let series = Series::from_saved(&saved).map_err(Trouble::damaged);
    series.map(Some).map_err(Error::at(&store.saved_game_path()))
}

impl Series {
    pub(super) fn to_saved(&self) -> SavedGame {
        let seat = |mark: Mark| {
            let Seat { player, name, wins, .. } = &self.seats[mark];
            SavedSeat { player: player.to_string(), name: name.clone(), wins: *wins }
        };
        SavedGame {
            format: SavedGame::FORMAT,
            variant: self.game.variant().to_string(),
            x: seat(Mark::X),
            o: seat(Mark::O),
            draws: self.draws,
            best_of: self.best_of,
            moves: move_list(self.game.moves()),
            counted: self.is_counted(),
            helped: self.is_helped,
            seed: self.seed,
            number: self.number,
        }
    }

    pub(super) fn from_saved(saved: &SavedGame) -> Result<Self, Box<dyn AnyError>> {
        let mut game = Game::new(saved.variant.parse()?);
        for name in saved.moves.split_whitespace() {
            game.play(name.parse()?)?;
        }
        // The file has no seat's identity, but the name of a person who gave none shows it.
        let mut ids = ByMark::from_fn(SeatId::starting_as);
        if saved.x.name == SeatId::B.name() || saved.o.name == SeatId::A.name() {
            ids.swap();
        }
        let mut series = Self {
            seats: ByMark::new(seat(ids[Mark::X], &saved.x)?, seat(ids[Mark::O], &saved.o)?),
            draws: saved.draws,
            best_of: None,
            game,
            forfeit: None,
            scoring: if saved.counted { Scoring::JustForFun } else { Scoring::Pending },
            is_helped: saved.helped,
            seed: saved.seed,
            number: saved.number,
            is_claimed: true,
            is_the_offer: true,
            table: None,
        };
        series.setup().check()?;
        series.name_apart(Mark::O);
        if let Some(length) = saved.best_of {
            series.set_match_length(length);
        }
        Ok(series)
    }
}

fn seat(id: SeatId, saved: &SavedSeat) -> Result<Seat, Box<dyn AnyError>> {
    let seat = Seat::new(id, saved.player.parse()?);
    Ok(Seat { name: printable(&saved.name), wins: saved.wins, ..seat })
}
