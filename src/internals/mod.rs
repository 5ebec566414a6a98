//! For this package's own benchmarks and tests. It is no part of the API, and may change at any time.

pub mod ultimate;

use std::io;
use std::time::Duration;

use crate::agent::Computer;
use crate::engine::{Dice, Seed};
use crate::game::{Board, Cell, Game};
use crate::player::Player;
use crate::store::Store;
use crate::{agent, engine, tui};

/// Takes the terminal over until the value is dropped.
pub fn open_screen() -> io::Result<impl Sized> {
    tui::Screen::open(true)
}

/// A built-in player, as a function from a game and a seed to a move.
pub fn player(written: &str) -> impl Fn(&Game, u64) -> Option<Cell> + use<> {
    let player: Player = written.parse().expect("a player's written form");
    let computer =
        Computer::new(&player, &Store::locate()).ok().flatten().expect("a built-in player");
    move |game, seed| computer.choose(game, Dice { seed: Seed(seed), game: 0 }, &|| false).ok()
}

/// What `analyze` finds in this time: each legal move's proved value, and the nodes searched.
pub fn analyze(board: Board, time: Duration) -> (Vec<(Cell, Option<&'static str>)>, u64) {
    agent::within(time, &|| false, |budget| {
        let moves = engine::analyze(board, budget).moves.into_iter();
        (
            moves.map(|(cell, proof)| (cell, proof.map(|it| it.value.name()))).collect(),
            budget.nodes(),
        )
    })
}
