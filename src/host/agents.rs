//! The players of a sitting who are no people.

use std::sync::Arc;

use super::Learners;
use crate::game::{ByMark, Dice, Mark, Position};
use crate::host::program::{Bot, Limits};
use crate::host::{Agent, Cancelled, Turn};
use crate::players::{Answer, Computer, Player, Program};
use crate::sitting::Question;

pub struct Agents {
    learners: Learners,
    limits: Limits,
    /// These never play, and each game gets a copy, so that a submission is built only once.
    bots: Vec<Bot>,
    seated: ByMark<Option<Seated>>,
}

/// An agent, with who it is and which game it is in.
struct Seated {
    agent: Agent,
    player: Player,
    dice: Dice,
}

impl Agents {
    pub fn new(learners: Learners, limits: Limits) -> Self {
        Self { learners, limits, bots: Vec::new(), seated: ByMark::default() }
    }

    /// Blocks until there is an answer.
    pub fn answer(&mut self, question: &Question, cancelled: Cancelled) -> Answer {
        let Question { player, game, dice } = question;
        for mark in Mark::BOTH {
            self.seated[mark].take_if(|seated| seated.dice != *dice);
        }
        let mark = game.position().turn();
        let earlier = self.seated[mark].take().filter(|seated| seated.player == *player);
        let mut agent = match (player, earlier) {
            // One process plays the whole game, and a level keeps its notes.
            (Player::Program(_) | Player::Level(_), Some(seated)) => seated.agent,
            (Player::Program(program), None) => Agent::Program(Box::new(self.bot(program))),
            (Player::Learner(memory), _) => {
                Agent::from(Computer::Learner(Arc::new(self.learners.recall(memory))))
            }
            (Player::Level(level), None) => Agent::from(Computer::Level(*level)),
            (Player::Human(_), _) => return Answer::Cancelled,
        };
        let answer = agent.answer(&Turn::new(game, *dice, cancelled));
        // A program that was cut short may still give its answer to the old question.
        if answer != Answer::Cancelled {
            self.seated[mark] = Some(Seated { agent, player: player.clone(), dice: *dice });
        }
        answer
    }

    fn bot(&mut self, program: &Program) -> Bot {
        if let Some(known) = self.bots.iter().find(|bot| bot.program() == program) {
            return known.for_new_game();
        }
        let bot = Bot::new(program.clone(), self.limits);
        self.bots.push(bot.for_new_game());
        bot
    }

    /// Stops the programs and frees the notes, once their game is over.
    pub fn dismiss(&mut self) {
        self.seated = ByMark::default();
    }
}
