//! From a player's written form to its moves.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{self, Budget, Level};
use crate::game::{Board, Cell, Dice, Game, Outcome, Position, Rng};
use crate::learn::{Aim, BeadSettings, Learner};
use crate::players::{Bot, Limits, Player, Program, Turn};
use crate::record::{Forfeit, Termination};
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
    pub fn choose(&self, game: &Game, dice: Dice, cancelled: Cancelled) -> Result<Cell, Forfeit> {
        self.choose_in(game.position(), &mut dice.for_next_move(game), cancelled)
            .ok_or_else(Forfeit::resignation)
    }

    pub fn choose_in(&self, board: Board, rng: &mut Rng, cancelled: Cancelled) -> Option<Cell> {
        match self {
            Self::Level(level) => {
                within(Duration::MAX, cancelled, |budget| level.choose(board, rng, budget))
            }
            Self::Best(time) => {
                within(*time, cancelled, |budget| engine::best_move(board, rng, budget))
            }
            Self::Learner(learner) => learner.choose(board, Aim::Winning, rng),
        }
    }
}

/// Any player who is no person.
#[derive(Clone, Debug)]
pub enum Agent {
    Computer(Computer),
    Program(Program, Limits),
}

impl Agent {
    /// The agent that a player is, unless it is a person.
    pub fn new(
        player: &Player,
        store: &Store,
        limits: Limits,
    ) -> Result<Option<Self>, store::Error> {
        Ok(Some(Self::Computer(match player {
            Player::Human(_) => return Ok(None),
            Player::Program(program) => return Ok(Some(Self::Program(program.clone(), limits))),
            Player::Level(level) => Computer::Level(*level),
            Player::Best(time) => Computer::Best(*time),
            Player::Learner(memory) => {
                Computer::Learner(store.recall(memory, BeadSettings::default())?.into())
            }
        })))
    }

    /// A move in an unfinished game; it blocks until there is one. `bot` is where a program's process
    /// lives for this game, and `opening` is a move that the player is asked to make.
    pub fn choose(
        &self,
        bot: &mut Bot,
        game: &Game,
        dice: Dice,
        opening: Option<Cell>,
        cancelled: Cancelled,
    ) -> Result<Cell, Forfeit> {
        match self {
            Self::Computer(computer) => {
                opening.map_or_else(|| computer.choose(game, dice, cancelled), Ok)
            }
            Self::Program(program, limits) => {
                bot.choose(&Turn { program, limits: *limits, game, opening, cancelled })
            }
        }
    }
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
        let illegal =
            |why| Forfeit::new(Termination::IllegalMove, format!("it played {cell}, but {why}"));
        game.play(cell).map_err(illegal)?;
    }
}
