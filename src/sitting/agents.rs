//! The players who are no people, in games that people are watching.

use crate::game::{ByMark, Cell, Dice, Game, Position};
use crate::players::{Agent, Bot, Cancelled, Computer, Limits, Player};
use crate::record::Forfeit;
use crate::store::Store;

pub struct Agents {
    store: Store,
    /// The game that the bots are in.
    dice: Option<Dice>,
    bots: ByMark<Bot>,
}

impl Agents {
    pub fn new(store: Store) -> Self {
        Self { store, dice: None, bots: ByMark::default() }
    }

    pub fn choose(
        &mut self,
        player: &Player,
        game: &Game,
        dice: Dice,
        cancelled: Cancelled,
    ) -> Result<Cell, Forfeit> {
        if self.dice.replace(dice) != Some(dice) {
            self.clear();
        }
        let agent = match player {
            // One whose memory can't be read plays as a fresh one; saving is what reports that.
            Player::Learner(memory) => {
                Some(Agent::Computer(Computer::Learner(self.store.recall_for_play(memory).into())))
            }
            _ => Agent::new(player, &self.store, Limits::default()).ok().flatten(),
        };
        let bot = &mut self.bots[game.position().turn()];
        agent.ok_or_else(Forfeit::resignation)?.choose(bot, game, dice, None, cancelled)
    }

    /// Stops the programs, once their game is over.
    pub fn clear(&mut self) {
        self.bots = ByMark::default();
    }
}
