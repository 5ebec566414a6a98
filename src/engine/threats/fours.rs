//! Wins by continuous fours. The defender never has a choice, so a win found here is a proof.

use super::field::Field;
use super::seen::Seen;
use crate::engine::budget::{Budget, Spent};
use crate::game::Cell;

/// The table of fruitless positions has 2 to this power of slots.
const TABLE_BITS: usize = 14;

/// Which fours the attacker tries.
pub enum Fours {
    /// Only those that build on the one before. That is quick, and finds most wins.
    Linked,
    /// All, but not in the positions already found to be fruitless.
    All(Seen<()>),
}

impl Fours {
    pub fn all(budget: &Budget) -> Self {
        Self::All(Seen::new(TABLE_BITS, budget.lease()))
    }

    /// The plies of a win for the side to move. Wins in one and in three are never overlooked, and
    /// need no budget.
    pub fn win(&mut self, field: &Field, budget: &mut Budget) -> Result<Option<u8>, Spent> {
        self.win_after(field, None, budget)
    }

    fn win_after(
        &mut self,
        field: &Field,
        last_four: Option<Cell>,
        budget: &mut Budget,
    ) -> Result<Option<u8>, Spent> {
        let attacker = field.turn();
        if !field.wins(attacker).is_empty() {
            return Ok(Some(1));
        }
        let blocks = field.wins(attacker.opponent());
        if blocks.len() > 1 {
            return Ok(None);
        }
        // Against a counter-four, the attack goes on only if the block is itself a four.
        let allowed = if blocks.is_empty() { field.empty() } else { blocks };
        if !(field.forks(attacker) & allowed).is_empty() {
            return Ok(Some(3));
        }
        let mut fours = field.fours(attacker) & allowed;
        if let (Self::Linked, Some(last)) = (&self, last_four)
            && blocks.is_empty()
        {
            fours = fours.filter(|four| field.are_linked(four, last));
        }
        if matches!(self, Self::All(fruitless) if fruitless.get(field).is_some()) {
            return Ok(None);
        }
        for four in fours {
            budget.spend()?;
            let mut next = field.after(four);
            for block in next.wins(attacker) {
                next.play(block);
            }
            if let Some(plies) = self.win_after(&next, Some(four), budget)? {
                return Ok(Some(plies + 2));
            }
        }
        if let Self::All(fruitless) = self {
            fruitless.insert(field, ());
        }
        Ok(None)
    }
}
