//! The referee's part.

use super::{Foul, Friend, Role};
use crate::game::{Cell, Position};
use crate::link::Invitation;
use crate::link::message::{Party, State, Wish, name_to_send};
use crate::sitting::{Events, Sitting};
use crate::words::{Name, move_list};

pub fn first_state(invitation: &Invitation, guest: &Option<Name>, table: u32) -> State {
    let party = |name: &Option<Name>| Party { name: name_to_send(name.as_ref()), wins: 0 };
    State {
        table,
        variant: invitation.variant.to_string(),
        best_of: invitation.best_of,
        host: party(&invitation.name),
        guest: party(guest),
        draws: 0,
        game: 1,
        moves: String::new(),
        ready: false,
    }
}

impl Friend {
    pub(super) fn state(&self) -> State {
        State {
            moves: move_list(self.game.moves()),
            ready: self.we_are_ready,
            ..self.opening.clone()
        }
    }

    pub(super) fn grant(&mut self, sitting: &mut Sitting, wish: &Wish) -> Result<Events, Foul> {
        let asked_at = (wish.game, wish.seen);
        let now = (self.opening.game, self.game.moves().len());
        if asked_at > now {
            return Err(Foul);
        }
        if asked_at < now {
            // The game has moved on since, perhaps by this very wish.
            return Ok(Events::new());
        }
        if let Role::Host { seen, .. } = &mut self.role {
            *seen = wish.seen;
        }
        if let Some(name) = &wish.cell {
            let cell: Cell = name.parse().or(Err(Foul))?;
            let position = self.game.position();
            if position.turn() != self.their_mark() || position.play(cell).is_err() {
                return Err(Foul);
            }
            return Ok(self.land(sitting, cell));
        }
        self.they_are_ready = wish.ready && self.is_game_over();
        let are_both_ready = self.they_are_ready && self.we_are_ready;
        Ok(if are_both_ready { self.start_next_game(sitting) } else { Events::new() })
    }
}
