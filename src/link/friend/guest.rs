//! The guest's part: it follows the host, as far as the rules and its own wishes allow.

use std::mem;

use super::{Foul, Friend, Role};
use crate::game::{Cell, Mark};
use crate::link::message::{State, Wish};
use crate::sitting::{Events, Sitting};

impl Friend {
    pub(super) fn wish(&self, cell: Option<Cell>) -> Wish {
        Wish {
            game: self.opening.game,
            seen: self.game.moves().len(),
            cell: cell.map(|cell| cell.to_string()),
            ready: self.am_ready,
        }
    }

    pub(super) fn follow(&mut self, sitting: &mut Sitting, state: &State) -> Result<Events, Foul> {
        let game = state.read_game().ok_or(Foul)?;
        let is_next = self.is_game_over() && state.game == self.opening.game.wrapping_add(1);
        let known = if is_next { &[] } else { self.game.moves() };
        let is_in_step = is_next || state.game == self.opening.game;
        if !is_in_step || game.variant() != self.game.variant() {
            return Err(Foul);
        }
        let fresh = game.moves().strip_prefix(known).ok_or(Foul)?;

        // All is checked before anything is changed.
        let Role::Guest { mut wish, mut is_heir } = self.role else { return Err(Foul) };
        if is_next && !mem::take(&mut is_heir) && !self.am_ready {
            return Err(Foul);
        }
        for (ply, &cell) in (known.len()..).zip(fresh) {
            let is_own = Mark::after(ply) != state.hosts_mark();
            if is_own {
                let was_wished = wish.take() == Some(cell);
                if !mem::take(&mut is_heir) && !was_wished {
                    return Err(Foul);
                }
            }
        }
        self.role = Role::Guest { wish, is_heir };

        let mut events = if is_next { self.start_next_game(sitting) } else { Events::new() };
        for &cell in fresh {
            events.extend(self.land(sitting, cell));
        }
        self.is_ready = state.ready && self.is_game_over();
        Ok(events)
    }
}
