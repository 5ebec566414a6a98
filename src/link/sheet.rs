//! The game in hand and the score before it, as both computers write them down.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::game::{ByMark, Game, Mark, Position, Variant};
use crate::players::Player;
use crate::sitting::{Role, Series, SharedGame, Sharing};
use crate::words::{Name, move_list};

/// In characters, so that the longest game still fits in a message.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub table: u32,
    pub variant: Variant,
    pub best_of: Option<NonZeroU32>,
    pub host: Party,
    pub guest: Party,
    pub draws: u32,
    /// From 1. It goes on counting after a change of game.
    pub game: u32,
    pub moves: String,
    pub resigned: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub name: Option<String>,
    pub wins: u32,
}

/// What to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub variant: Variant,
    pub best_of: Option<NonZeroU32>,
}

/// How far a sheet has got. A later one is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    game: u32,
    plies: usize,
    is_resigned: bool,
}

impl Sheet {
    pub fn first(table: u32, proposal: Proposal, host: Option<&str>, guest: Option<&str>) -> Self {
        let party = |name| Party { name: name_to_send(name), wins: 0 };
        Self {
            table,
            variant: proposal.variant,
            best_of: proposal.best_of,
            host: party(host),
            guest: party(guest),
            draws: 0,
            game: 1,
            moves: String::new(),
            resigned: None,
        }
    }

    /// Of a shared series whose game is not scored yet.
    pub fn of(series: &Series) -> Option<Self> {
        let mark = |role: Role| role.mark_in(series.number());
        let party = |role| {
            let seat = series.seat(mark(role));
            let name = match seat.player() {
                Player::Human(Some(name)) => Some(name.to_string()),
                _ => None,
            };
            Party { name, wins: seat.wins() }
        };
        Some(Self {
            table: series.sharing()?.table,
            variant: series.game().variant(),
            best_of: series.setup().best_of,
            host: party(Role::Host),
            guest: party(Role::Guest),
            draws: series.draws(),
            game: series.number(),
            moves: move_list(series.game().moves()),
            resigned: [Role::Host, Role::Guest]
                .into_iter()
                .find(|&it| series.resigned() == Some(mark(it))),
        })
    }

    /// As the computer with this role has it, unless it breaks the rules.
    pub fn series(&self, role: Role) -> Option<Series> {
        let party = |mark| if mark == self.mark_of(Role::Host) { &self.host } else { &self.guest };
        Some(Series::shared(SharedGame {
            sharing: Sharing { table: self.table, role },
            people: ByMark::from_fn(|mark| tidy_name(party(mark).name.as_deref())),
            wins: ByMark::from_fn(|mark| party(mark).wins),
            draws: self.draws,
            best_of: self.best_of,
            number: self.game,
            game: self.read_game()?,
            resigned: self.resigned.map(|role| self.mark_of(role)),
        }))
    }

    /// Unless it breaks the rules.
    pub fn read_game(&self) -> Option<Game> {
        let mut game = Game::new(self.variant);
        for name in self.moves.split_whitespace() {
            game.play(name.parse().ok()?).ok()?;
        }
        if self.resigned.is_some() && game.position().outcome().is_some() {
            None
        } else {
            Some(game)
        }
    }

    pub fn mark_of(&self, role: Role) -> Mark {
        role.mark_in(self.game)
    }

    pub fn proposal(&self) -> Proposal {
        Proposal { variant: self.variant, best_of: self.best_of }
    }

    pub fn point(&self) -> Point {
        let plies = self.moves.split_whitespace().count();
        Point { game: self.game, plies, is_resigned: self.resigned.is_some() }
    }

    /// The first game after a change, with no score.
    pub fn changed_to(&self, proposal: Proposal) -> Self {
        let [host, guest] = [&self.host, &self.guest].map(|party| party.name.as_deref());
        Self { game: self.game.wrapping_add(1), ..Self::first(self.table, proposal, host, guest) }
    }

    /// Whether it is the same game with the same score, and has all that the earlier one has.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        let (Some(game), Some(known)) = (self.read_game(), earlier.read_game()) else {
            return false;
        };
        let facts =
            |it: &Self| (it.table, it.game, it.proposal(), it.host.wins, it.guest.wins, it.draws);
        facts(self) == facts(earlier)
            && game.moves().starts_with(known.moves())
            && (earlier.resigned.is_none()
                || (self.resigned, self.point()) == (earlier.resigned, earlier.point()))
    }
}

/// A name from the other computer, or for it, as text that is safe to show.
fn tidy_name(text: Option<&str>) -> Option<Name> {
    Name::new(&String::from_iter(text?.chars().take(LONGEST_NAME)))
}

pub fn name_to_send(name: Option<&str>) -> Option<String> {
    Some(tidy_name(name)?.to_string())
}
