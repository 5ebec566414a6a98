//! The games that can be continued: `saved.json`.

use std::error::Error as AnyError;
use std::num::NonZeroU32;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use super::{Scoring, Series, Sharing};
use crate::game::{ByMark, Game, Mark, Seed};
use crate::record::{SeatId, Title};
use crate::words::{fit, move_list, printable};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGames {
    format: u32,
    /// The latest first.
    unfinished: Vec<SavedGame>,
    /// The last score, or the last game between two computers. Nobody would miss an earlier one.
    spare: Option<SavedGame>,
}

/// A series, as text where the file has text. It is checked only when it is wanted, so that a long
/// list is quick to rewrite, and one bad game costs no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    variant: String,
    x: SavedSeat,
    o: SavedSeat,
    draws: u32,
    best_of: Option<NonZeroU32>,
    moves: String,
    /// The moves that a redo would bring back.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    undone: String,
    counted: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
    seed: Seed,
    number: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend: Option<Sharing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedSeat {
    player: String,
    name: String,
    wins: u32,
    /// Format 1 had none.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<SeatId>,
    #[serde(default, skip_serializing_if = "Not::not")]
    took_over: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    resigned: bool,
}

/// A saved game that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resumable {
    pub saved: SavedGame,
    pub series: Series,
}

/// A game is known by all that it holds. So if two copies go on from one game, each keeps its own.
/// A friend's game can go on in only one way, and is known by its `Sharing`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replacement {
    pub(super) old: Option<SavedGame>,
    pub(super) new: Option<SavedGame>,
}

impl Replacement {
    /// Of the friend's game that it changes or removes, if it is one.
    pub fn sharing(&self) -> Option<Sharing> {
        self.old.as_ref()?.friend
    }
}

impl Default for SavedGames {
    fn default() -> Self {
        Self { format: Self::FORMAT, unfinished: Vec::new(), spare: None }
    }
}

impl SavedGames {
    pub const FORMAT: u32 = 2;

    pub fn apply(&mut self, Replacement { old, new }: &Replacement) {
        if let Some(sharing) = old.as_ref().and_then(|game| game.friend) {
            self.unfinished.retain(|game| game.friend != Some(sharing));
        } else if let Some(place) =
            self.unfinished.iter().position(|game| Some(game) == old.as_ref())
        {
            self.unfinished.remove(place);
        } else if self.spare == *old {
            self.spare = None;
        }
        if let Some(game) = new {
            self.add(game.clone());
        }
    }

    /// Adds, after its own, the games that it lacks.
    pub fn absorb(&mut self, other: Self) {
        for game in other.unfinished {
            if !self.unfinished.contains(&game) {
                self.unfinished.push(game);
            }
        }
        self.spare = self.spare.take().or(other.spare);
    }

    /// The latest first. Any that can't be read are left out here, and stay in the file.
    pub fn unfinished(&self) -> impl Iterator<Item = Resumable> {
        self.unfinished.iter().filter_map(|game| game.open().ok())
    }

    /// In the order that `c` and `--resume` want them.
    pub fn all(&self) -> impl Iterator<Item = Resumable> {
        self.unfinished.iter().chain(&self.spare).filter_map(|game| game.open().ok())
    }

    /// What is wrong with the first game that can't be read.
    pub fn damage(&self) -> Option<String> {
        let why = self.unfinished.iter().find_map(|game| game.open().err())?;
        Some(fit(&why.to_string(), 100))
    }

    fn add(&mut self, game: SavedGame) {
        let has_person = |game: &SavedGame| game.open().is_ok_and(|it| it.series.has_person());
        if game.friend.is_some() || game.open().ok().is_none_or(|it| it.series.is_unfinished()) {
            self.unfinished.insert(0, game);
        } else if has_person(&game) || !self.spare.as_ref().is_some_and(has_person) {
            self.spare = Some(game);
        }
    }

    /// Format 1 held one game, whose fields were the file's.
    pub fn from_format_1(only: &SavedGame) -> Option<Self> {
        let mut games = Self::default();
        games.add(only.open().ok()?.saved);
        Some(games)
    }
}

impl SavedGame {
    pub(super) fn of(series: &Series) -> Self {
        let seat = |mark: Mark| {
            let Seat { id, player, name, wins } = &series.seats[mark];
            let took_over = series.took_over[mark];
            SavedSeat {
                player: player.to_string(),
                name: name.to_string(),
                wins: *wins,
                resigned: series.resigned == Some(mark),
                seat: Some(*id),
                took_over,
            }
        };
        Self {
            variant: series.game.variant().to_string(),
            x: seat(Mark::X),
            o: seat(Mark::O),
            draws: series.draws,
            best_of: series.best_of,
            moves: move_list(series.game.moves()),
            undone: move_list(series.game.undone()),
            counted: series.is_counted(),
            helped: series.is_helped,
            seed: series.seed,
            number: series.number,
            friend: series.sharing,
        }
    }

    /// Where a file doesn't say, a seat shows only in the name of a person who gave none.
    fn seat_by_name(&self, mark: Mark) -> SeatId {
        let [a, b] = [SeatId::A, SeatId::B].map(|id| Title::Unnamed(id).to_string());
        let are_swapped = self.x.name == b || self.o.name == a;
        SeatId::starting_as(if are_swapped { mark.opponent() } else { mark })
    }

    pub(super) fn open(&self) -> Result<Resumable, Box<dyn AnyError>> {
        let mut game = Game::new(self.variant.parse()?);
        for name in self.moves.split_whitespace().chain(self.undone.split_whitespace()) {
            game.play(name.parse()?)?;
        }
        game.undo_to(self.moves.split_whitespace().count());
        let ids = ByMark::new(self.x.seat, self.o.seat);
        let id = |mark| ids[mark].unwrap_or_else(|| self.seat_by_name(mark));
        let mut series = Series {
            seats: ByMark::new(self.x.open(id(Mark::X))?, self.o.open(id(Mark::O))?),
            draws: self.draws,
            best_of: None,
            game,
            forfeit: None,
            resigned: Mark::BOTH
                .into_iter()
                .find(|&mark| ByMark::new(&self.x, &self.o)[mark].resigned),
            scoring: if self.counted { Scoring::JustForFun } else { Scoring::Pending },
            is_helped: self.helped,
            took_over: ByMark::new(self.x.took_over, self.o.took_over),
            seed: self.seed,
            number: self.number,
            sharing: self.friend,
            practice: None,
        };
        series.setup().check()?;
        series.name_apart(Mark::O);
        if let Some(length) = self.best_of {
            series.set_match_length(length);
        }
        Ok(Resumable { saved: self.clone(), series })
    }
}

impl SavedSeat {
    fn open(&self, id: SeatId) -> Result<Seat, Box<dyn AnyError>> {
        let seat = Seat::new(id, self.player.parse()?);
        Ok(Seat {
            name: Title::read(printable(&self.name), [seat.name.clone()]),
            wins: self.wins,
            ..seat
        })
    }
}
