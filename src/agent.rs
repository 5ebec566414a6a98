//! From a player's written form to its moves.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{self, Budget, Dice, Level};
use crate::forfeit::{Forfeit, Termination};
use crate::game::{Cell, Game, Outcome, Position};
use crate::learn::{Aim, Learner, Rules};
use crate::player::Player;
use crate::store::{self, Store};

/// Asks whether the answer is no longer wanted.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// Runs a search that may take this long.
pub fn within<T>(time: Duration, cancelled: Cancelled, search: impl FnOnce(&mut Budget) -> T) -> T {
    // The clock starts when it is first read, which a move on 3×3 never does.
    let start = OnceCell::new();
    let clock = || match start.get_or_init(Instant::now).elapsed() {
        elapsed if elapsed >= time || cancelled() => 1.0,
        elapsed => elapsed.div_duration_f64(time),
    };
    search(&mut Budget::new(&clock))
}

/// One of our own players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Computer {
    Level(Level),
    Best(Duration),
    /// It plays from this memory, and doesn't add to it.
    Learner(Arc<Learner>),
}

impl Computer {
    /// The computer that a player is, if it is one.
    pub fn new(player: &Player, store: &Store) -> Result<Option<Self>, store::Error> {
        Ok(Some(match player {
            Player::Human(_) => return Ok(None),
            Player::Level(level) => Self::Level(*level),
            Player::Best(time) => Self::Best(*time),
            Player::Learner(memory) => {
                Self::Learner(store.recall(memory, Rules::default())?.into())
            }
        }))
    }

    /// A move in an unfinished game. It blocks until there is one.
    pub fn choose(&self, game: &Game, dice: Dice, cancelled: Cancelled) -> Result<Cell, Forfeit> {
        let (board, rng) = (game.position(), &mut dice.for_next_move(game));
        let cell = match self {
            Self::Level(level) => {
                within(Duration::MAX, cancelled, |budget| level.choose(board, rng, budget))
            }
            Self::Best(time) => {
                within(*time, cancelled, |budget| engine::best_move(board, rng, budget))
            }
            Self::Learner(learner) => learner.choose(board, Aim::Winning, rng),
        };
        cell.ok_or_else(Forfeit::resignation)
    }
}

/// The move of a player who is no person, in a game that people are watching. A learner whose
/// memory can't be read plays as a fresh one; saving is what reports that.
pub fn choose(
    player: &Player,
    store: &Store,
    game: &Game,
    dice: Dice,
    cancelled: Cancelled,
) -> Result<Cell, Forfeit> {
    let computer = match player {
        Player::Learner(memory) => Some(Computer::Learner(store.recall_for_play(memory).into())),
        _ => Computer::new(player, store).ok().flatten(),
    };
    computer.ok_or_else(Forfeit::resignation)?.choose(game, dice, cancelled)
}

/// Plays a game to its end. After a forfeit, the side to move is the one that lost.
pub fn play_out(
    game: &mut Game,
    mut choose: impl FnMut(&Game) -> Result<Cell, Forfeit>,
) -> Result<Outcome, Forfeit> {
    loop {
        if let Some(outcome) = game.position().outcome() {
            return Ok(outcome);
        }
        let cell = choose(game)?;
        let illegal = |why| Forfeit {
            termination: Termination::IllegalMove,
            reason: format!("it played {cell}, but {why}"),
        };
        game.play(cell).map_err(illegal)?;
    }
}
