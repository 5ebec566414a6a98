//! From a player who is no person to its moves.

use std::sync::Arc;
use std::time::Duration;

use super::program::{Bot, Limits};
use super::store::{self, Store};
use super::{Cancelled, Turn, choose};
use crate::engine::Notes;
use crate::game::{Dice, Game};
use crate::learn::BeadSettings;
use crate::players::{Answer, Computer, Player};

/// A player who is no person, ready for one game.
pub enum Agent {
    Computer(Computer, Box<Notes>),
    Program(Box<Bot>),
}

impl From<Computer> for Agent {
    fn from(computer: Computer) -> Self {
        Self::Computer(computer, Box::default())
    }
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
            Player::Level(level) => Self::from(Computer::Level(*level)),
            Player::Learner(memory) => {
                let learner = store.recall(memory, BeadSettings::default())?;
                Self::from(Computer::Learner(Arc::new(learner)))
            }
            Player::Program(program) => Self::Program(Box::new(Bot::new(program.clone(), limits))),
        }))
    }

    /// The same player, for another game. A program's process ends when its agent is dropped.
    pub fn for_new_game(&self) -> Self {
        match self {
            Self::Computer(computer, _) => Self::from(computer.clone()),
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
            Self::Computer(..) => &[],
        }
    }

    /// Blocks until there is an answer.
    pub fn answer(&mut self, turn: &Turn) -> Answer {
        let (computer, notes) = match self {
            Self::Program(bot) => return bot.answer(turn),
            Self::Computer(computer, notes) => (computer, notes),
        };
        if let Some(cell) = turn.opening {
            return Answer::Move(cell);
        }
        let rng = &mut turn.dice.for_next_move(turn.game);
        let cell = choose(computer, turn.game.position(), notes, rng, turn.cancelled);
        if (turn.cancelled)() { Answer::Cancelled } else { Answer::or_resign(cell) }
    }
}
