//! A sitting that is shared with another computer.

use std::num::NonZeroU32;

use super::{
    Event, Events, Job, Replacement, SavedGame, Secret, Series, Setup, Sharing, Sitting, Who,
};
use crate::game::{ByMark, Game, Mark, Seed};
use crate::players::Player;

/// One game of a shared series, with the score of those before it.
pub struct SharedGame {
    pub sharing: Sharing,
    pub people: ByMark<Who>,
    pub wins: ByMark<u32>,
    pub draws: u32,
    pub best_of: Option<NonZeroU32>,
    pub number: u32,
    pub game: Game,
    pub resigned: Option<Mark>,
}

impl Series {
    /// The game is not scored yet, even if it is over.
    pub fn shared(shared: SharedGame) -> Self {
        let SharedGame { sharing, people, wins, draws, best_of, number, game, resigned } = shared;
        // This computer's person is seated first, and so keeps a name that both have.
        let own = sharing.role.mark_in(number);
        let [first, second] = [own, own.opponent()].map(|it| Player::Human(people[it].clone()));
        let setup = Setup { players: ByMark::new(first, second), variant: game.variant(), best_of };
        let ids = ByMark::new(sharing.role.seat(), sharing.role.other().seat());
        let fresh = Self::seated(ids, setup, Seed(sharing.table.into()));
        let mut series = Self { sharing: Some(sharing), draws, number, game, resigned, ..fresh };
        if own == Mark::O {
            series.seats.swap();
        }
        for mark in Mark::BOTH {
            series.seats[mark].wins = wins[mark];
        }
        series
    }
}

impl Sitting {
    /// The game may be under way or even over, if this side is coming back to it.
    pub fn shared(mut series: Series) -> (Self, Events) {
        let mut events = Events::new();
        if series.score() {
            let job =
                Job { finished: Some(series.clone()), may_be_recorded: true, ..Job::default() };
            events.push(Event::Save(Box::new(job)));
        }
        (Self { series, ..Self::default() }, events)
    }
}

impl Event {
    /// Gives a shared series its place among the saved games or, with no secret, takes that away.
    pub fn keep_shared(series: &Series, secret: Option<Secret>) -> Self {
        let game = SavedGame::of(series);
        let new = secret.is_some().then(|| game.clone());
        let replacement = Some(Replacement { old: Some(game), new });
        Self::Save(Box::new(Job { replacement, secret, ..Job::default() }))
    }
}
