//! From a player's written form to its moves.

use std::time::{Duration, Instant};

use crate::engine::{self, Budget, Dice};
use crate::game::{Cell, Game};
use crate::player::Player;

/// Asks whether the answer is no longer wanted.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// Runs a search that may take this long.
pub fn within<T>(time: Duration, cancelled: Cancelled, search: impl FnOnce(&mut Budget) -> T) -> T {
    let start = Instant::now();
    let clock = || match start.elapsed() {
        elapsed if elapsed >= time || cancelled() => 1.0,
        elapsed => elapsed.div_duration_f64(time),
    };
    search(&mut Budget::new(&clock))
}

/// A computer's move. It blocks until there is one.
pub fn choose(player: &Player, game: &Game, dice: Dice, cancelled: Cancelled) -> Option<Cell> {
    let (board, rng) = (game.position(), &mut dice.for_next_move(game));
    match *player {
        Player::Human(_) => None,
        Player::Level(level) => {
            within(Duration::MAX, cancelled, |budget| level.choose(board, rng, budget))
        }
        Player::Best(time) => {
            within(time, cancelled, |budget| engine::best_move(board, rng, budget))
        }
    }
}
