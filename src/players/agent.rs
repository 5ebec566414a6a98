//! From a player who is no person to its moves.

use std::sync::Arc;
use std::time::Duration;

use super::{Bot, Cancelled, Limits, Player, within};
use crate::engine::Level;
use crate::game::{Board, Cell, Dice, Game, Outcome, Position, Rng};
use crate::learn::{Aim, BeadSettings, Learner};
use crate::record::{Forfeit, Termination};
use crate::store::{self, Store};

/// What an agent is told when it is its move.
pub struct Turn<'a> {
    /// It has not ended.
    pub game: &'a Game,
    pub dice: Dice,
    /// The move that an opening asks for.
    pub opening: Option<Cell>,
    pub cancelled: Cancelled<'a>,
}

impl<'a> Turn<'a> {
    pub fn new(game: &'a Game, dice: Dice, cancelled: Cancelled<'a>) -> Self {
        Self { game, dice, opening: None, cancelled }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Cell),
    Forfeit(Forfeit),
    /// Nobody waits for it any longer. That is no fault of the player's.
    Cancelled,
}

impl Answer {
    /// One of our own players resigns when it has no move.
    pub fn or_resign(cell: Option<Cell>) -> Self {
        match cell {
            Some(cell) => Self::Move(cell),
            None => Self::Forfeit(Forfeit::resignation()),
        }
    }
}

/// A player who is no person, ready for one game.
pub enum Agent {
    Level(Level),
    /// It plays from what it knows, and doesn't add to it.
    Learner(Arc<Learner>),
    Program(Box<Bot>),
}

impl Agent {
    /// The agent that a player is, unless it is a person.
    pub fn new(
        player: &Player,
        store: &Store,
        limits: Limits,
    ) -> Result<Option<Self>, store::Error> {
        Ok(Some(match player {
            Player::Human(_) => return Ok(None),
            Player::Level(level) => Self::Level(*level),
            Player::Learner(memory) => {
                Self::Learner(Arc::new(store.recall(memory, BeadSettings::default())?))
            }
            Player::Program(program) => Self::Program(Box::new(Bot::new(program.clone(), limits))),
        }))
    }

    /// The same player, for another game. A program's process ends when its agent is dropped.
    pub fn for_new_game(&self) -> Self {
        match self {
            Self::Level(level) => Self::Level(*level),
            Self::Learner(learner) => Self::Learner(Arc::clone(learner)),
            Self::Program(bot) => Self::Program(Box::new(bot.for_new_game())),
        }
    }

    /// What a program took for each of its answers in this game.
    pub fn times(&self) -> &[Duration] {
        match self {
            Self::Program(bot) => bot.times(),
            Self::Level(_) | Self::Learner(_) => &[],
        }
    }

    /// Blocks until there is an answer.
    pub fn answer(&mut self, turn: &Turn) -> Answer {
        if let Self::Program(bot) = self {
            return bot.answer(turn);
        }
        if let Some(cell) = turn.opening {
            return Answer::Move(cell);
        }
        let rng = &mut turn.dice.for_next_move(turn.game);
        let cell = self.choose_in(turn.game.position(), rng, turn.cancelled);
        if (turn.cancelled)() { Answer::Cancelled } else { Answer::or_resign(cell) }
    }

    /// The move in a position whose earlier moves are not known. Only our own players have one.
    pub fn choose_in(&self, board: Board, rng: &mut Rng, cancelled: Cancelled) -> Option<Cell> {
        match self {
            Self::Level(level) => {
                within(level.time(), cancelled, |budget| level.choose(board, rng, budget))
            }
            Self::Learner(learner) => learner.choose(board, Aim::Winning, rng),
            Self::Program(_) => None,
        }
    }
}

/// How `play_out` stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    OnBoard(Outcome),
    /// By the side to move.
    Forfeit(Forfeit),
    Cancelled,
}

/// Plays a game to its end.
pub fn play_out(game: &mut Game, mut ask: impl FnMut(&Game) -> Answer) -> Ending {
    loop {
        if let Some(outcome) = game.position().outcome() {
            return Ending::OnBoard(outcome);
        }
        let cell = match ask(game) {
            Answer::Move(cell) => cell,
            Answer::Forfeit(forfeit) => return Ending::Forfeit(forfeit),
            Answer::Cancelled => return Ending::Cancelled,
        };
        if let Err(why) = game.play(cell) {
            let reason = format!("it played {cell}, but {why}");
            return Ending::Forfeit(Forfeit::new(Termination::IllegalMove, reason));
        }
    }
}
