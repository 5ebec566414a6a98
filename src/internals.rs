//! For this package's own benchmarks and tests. It is no part of the API, and may change at any time.

use std::io;

use crate::engine::Seed;
use crate::game::{Cell, Game};
use crate::player::Player;
use crate::{agent, tui};

/// Takes the terminal over until the value is dropped.
pub fn open_screen() -> io::Result<impl Sized> {
    tui::Screen::open(true)
}

/// A built-in player, as a function from a game and a seed to a move.
pub fn player(written: &str) -> impl Fn(&Game, u64) -> Option<Cell> + use<> {
    let player: Player = written.parse().expect("a player's written form");
    move |game, seed| {
        agent::choose(&player, game, &mut Seed(seed).rng(0, game.moves().len()), &|| false)
    }
}
