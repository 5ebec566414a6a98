//! The saved game: `saved.json`.

use std::error::Error as AnyError;
use std::fs;
use std::num::NonZeroU32;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::{self, Error, Staged, Trouble};
use crate::game::{ByMark, Cell, Game, Mark, Seed};
use crate::sitting::{Scoring, Seat, Series};
use crate::words::{FILE_LIMIT, printable};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    format: u32,
    variant: String,
    x: SavedSeat,
    o: SavedSeat,
    draws: u32,
    best_of: Option<NonZeroU32>,
    moves: String,
    counted: bool,
    seed: Seed,
    number: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    player: String,
    name: String,
    wins: u32,
}

pub fn load(path: &Path) -> Result<Option<Series>, Error> {
    let saved: Option<Saved> = files::read_json(path, FILE_LIMIT, FORMAT)?;
    saved.map(Saved::into_series).transpose().map_err(Trouble::damaged).map_err(Error::at(path))
}

/// Gets ready to save a series. After a game, what is kept is its score and the next game's seats;
/// after a match, nothing.
pub fn stage(path: &Path, series: &Series) -> Result<Staged, Error> {
    match load(path) {
        Err(Error { trouble: Trouble::Damaged(_) | Trouble::TooLarge(_), .. }) => set_aside(path)?,
        other => _ = other?,
    }
    let mut next = series.clone();
    if series.outcome().is_some() {
        if series.match_outcome().is_some() {
            return Ok(Staged::removal(path));
        }
        next.restart();
    }
    Staged::json(path, &Saved::new(&next))
}

fn set_aside(path: &Path) -> Result<(), Error> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    names
        .find(|name| !name.exists())
        .map_or(Ok(()), |name| fs::rename(path, name))
        .map_err(Error::at(path))
}

impl Saved {
    fn new(series: &Series) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| {
            let Seat { player, name, wins } = series.seats[mark].clone();
            SavedSeat { player: player.to_string(), name, wins }
        });
        let moves = Vec::from_iter(series.game.moves().iter().map(Cell::to_string)).join(" ");
        let &Series { draws, best_of, seed, number, .. } = series;
        let counted = series.is_counted();
        let variant = series.game.variant().to_string();
        Self { format: FORMAT, variant, x, o, draws, best_of, moves, counted, seed, number }
    }

    fn into_series(self) -> Result<Series, Box<dyn AnyError>> {
        let mut game = Game::new(self.variant.parse()?);
        for name in self.moves.split_whitespace() {
            game.play(name.parse()?)?;
        }
        let seat = |SavedSeat { player, name, wins }| {
            player.parse().map(|player| Seat { player, name: printable(&name), wins })
        };
        let seats = ByMark::new(seat(self.x)?, seat(self.o)?);
        Mark::BOTH.iter().try_for_each(|&mark| seats[mark].player.check(game.variant()))?;
        let Self { draws, best_of, seed, number, .. } = self;
        let scoring = if self.counted { Scoring::JustForFun } else { Scoring::Pending };
        Ok(Series {
            seats,
            draws,
            best_of,
            game,
            forfeit: None,
            scoring,
            seed,
            number,
            interrupted: None,
        })
    }
}
