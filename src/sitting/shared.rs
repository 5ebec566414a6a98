//! A sitting that is shared with another computer. It leaves the saved games alone.

use std::num::NonZeroU32;

use super::series::Sharing;
use super::{Event, Events, Job, Series, Setup, Sitting};
use crate::game::{ByMark, Game, Mark, Position, Seed};
use crate::players::Player;
use crate::record::SeatId;
use crate::words::Name;

/// Where a shared series stands before one of its games. Each pair is by the first game's marks.
#[derive(Clone, Debug)]
pub struct SharedSeries {
    /// It tells this series' records from any others.
    pub table: u32,
    pub names: ByMark<Option<Name>>,
    pub wins: ByMark<u32>,
    pub draws: u32,
    pub best_of: Option<NonZeroU32>,
    /// The game's, from 1. Sides swap after each.
    pub number: u32,
}

impl Sitting {
    /// The game may be under way or even over, if this side is coming back to it.
    /// `local` is this computer's mark in the first game.
    pub fn shared(shared: SharedSeries, local: Mark, game: Game) -> (Self, Events) {
        let SharedSeries { table, names, wins, draws, best_of, number } = shared;
        let players = ByMark::from_fn(|mark| Player::Human(names[mark].clone()));
        let setup = Setup { players, variant: game.variant(), best_of };
        let fresh = Series::new(setup, Seed(table.into()));
        let sharing = Some(Sharing { table, local: SeatId::starting_as(local) });
        let mut series = Series { sharing, draws, number, game, ..fresh };
        for mark in Mark::BOTH {
            series.seats[mark].wins = wins[mark];
        }
        if number % 2 == 0 {
            series.seats.swap();
        }
        let mut events = Events::new();
        if series.game.position().outcome().is_some() {
            series.score();
            events.push(Event::Save(Box::new(Job {
                replacement: None,
                finished: Some(series.clone()),
                may_be_recorded: true,
            })));
        }
        (Self { series, ..Self::default() }, events)
    }
}
