//! Wins by continuous fours. The defender never has a choice, so a win found here is a proof.

use super::field::Field;
use crate::engine::budget::{Budget, Spent};
use crate::game::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinByFours {
    pub first: Cell,
    pub plies: u8,
}

/// For the side to move. It tries only the fours that build on the one before, which is quick, and
/// finds most wins. Those in one and three plies are never overlooked, and need no budget.
pub fn win_by_fours(field: &Field, budget: &mut Budget) -> Result<Option<WinByFours>, Spent> {
    win_after(field, None, budget)
}

fn win_after(
    field: &Field,
    last_four: Option<Cell>,
    budget: &mut Budget,
) -> Result<Option<WinByFours>, Spent> {
    let attacker = field.turn();
    if let Some(first) = field.wins(attacker).iter().next() {
        return Ok(Some(WinByFours { first, plies: 1 }));
    }
    let blocks = field.wins(attacker.opponent());
    if blocks.len() > 1 {
        return Ok(None);
    }
    // Against a counter-four, the attack goes on only if the block is itself a four.
    let allowed = if blocks.is_empty() { field.empty() } else { blocks };
    if let Some(first) = (field.forks(attacker) & allowed).iter().next() {
        return Ok(Some(WinByFours { first, plies: 3 }));
    }
    let mut fours = field.fours(attacker) & allowed;
    if let Some(last) = last_four
        && blocks.is_empty()
    {
        fours = fours.filter(|four| field.are_linked(four, last));
    }
    for first in fours {
        budget.spend()?;
        let mut next = field.clone();
        next.play(first);
        for block in next.wins(attacker) {
            next.play(block);
        }
        if let Some(rest) = win_after(&next, Some(first), budget)? {
            return Ok(Some(WinByFours { first, plies: rest.plies + 2 }));
        }
    }
    Ok(None)
}
