//! The guest's part: it follows the host, as far as the rules and its own wishes allow.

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
            ready: self.we_are_ready,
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
        let Role::Guest { wish, was_away } = &mut self.role else { return Err(Foul) };
        let mut own_moves = Vec::new();
        for (ply, &cell) in (known.len()..).zip(fresh) {
            if Mark::after(ply) != state.hosts_mark() {
                own_moves.push(cell);
            }
        }
        let is_granted = own_moves == wish.as_slice();
        let is_unasked = is_next && !self.we_are_ready || !own_moves.is_empty() && !is_granted;
        if is_unasked && !*was_away {
            return Err(Foul);
        }
        if !own_moves.is_empty() {
            *wish = None;
            *was_away &= !is_granted;
        }

        let mut events = if is_next { self.start_next_game(sitting) } else { Events::new() };
        for &cell in fresh {
            events.extend(self.land(sitting, cell));
        }
        self.they_are_ready = state.ready && self.is_game_over();
        Ok(events)
    }
}
