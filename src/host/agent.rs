//! From a player who is no person to its moves.

use std::sync::Arc;
use std::time::Duration;

use super::program::{Bot, Limits};
use super::store::{self, Store};
use super::{Cancelled, Turn, choose};
use crate::game::{Dice, Game};
use crate::learn::BeadSettings;
use crate::players::{Answer, Computer, Player};

/// A player who is no person, ready for one game.
pub enum Agent {
    Computer(Computer),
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
            Player::Level(level) => Self::Computer(Computer::Level(*level)),
            Player::Learner(memory) => {
                let learner = store.recall(memory, BeadSettings::default())?;
                Self::Computer(Computer::Learner(Arc::new(learner)))
            }
            Player::Program(program) => Self::Program(Box::new(Bot::new(program.clone(), limits))),
        }))
    }

    /// The same player, for another game. A program's process ends when its agent is dropped.
    pub fn for_new_game(&self) -> Self {
        match self {
            Self::Computer(computer) => Self::Computer(computer.clone()),
            Self::Program(bot) => Self::Program(Box::new(bot.for_new_game())),
        }
    }

    /// For one game of a training run.
    pub fn as_opponent(&self, cancelled: Cancelled) -> impl FnMut(&Game, Dice) -> Answer {
        let mut agent = self.for_new_game();
        move |game, dice| agent.answer(&Turn::new(game, dice, cancelled))
    }

    /// What a program took for each of its answers in this game.
    pub fn times(&self) -> &[Duration] {
        match self {
            Self::Program(bot) => bot.times(),
            Self::Computer(_) => &[],
        }
    }

    /// Blocks until there is an answer.
    pub fn answer(&mut self, turn: &Turn) -> Answer {
        let computer = match self {
            Self::Program(bot) => return bot.answer(turn),
            Self::Computer(computer) => computer,
        };
        if let Some(cell) = turn.opening {
            return Answer::Move(cell);
        }
        let rng = &mut turn.dice.for_next_move(turn.game);
        let cell = choose(computer, turn.game.position(), rng, turn.cancelled);
        if (turn.cancelled)() { Answer::Cancelled } else { Answer::or_resign(cell) }
    }
}
