//! The referee's part.

use super::{Foul, Friend, Part};
use crate::game::{Cell, Position};
use crate::link::message::Wish;
use crate::link::{Adjourned, Invitation, Message, Sheet};
use crate::sitting::{Events, Role, Sitting};
use crate::words::Name;

/// What the games start from, given the guest's first message.
pub fn first_sheet(invitation: &Invitation, first: &Message, table: u32) -> Sheet {
    let (name, heard) = match first {
        Message::Join { name, sheet } => (name.as_deref(), sheet.as_ref()),
        Message::Wish(wish) => (None, Some(&wish.sheet)),
        _ => (None, None),
    };
    let Some(earlier) = &invitation.earlier else {
        let own = invitation.name.as_ref().map(Name::as_str);
        return Sheet::first(table, invitation.proposal, own, name);
    };
    let Adjourned { sheet: saved, may_lag, .. } = &**earlier;
    match heard {
        Some(heard) if *may_lag && is_ahead(heard, saved) => heard.clone(),
        _ => saved.clone(),
    }
}

fn is_ahead(heard: &Sheet, saved: &Sheet) -> bool {
    let is_next = heard.table == saved.table && heard.game == saved.game.wrapping_add(1);
    heard.goes_on_from(saved) || is_next && heard.read_game().is_some()
}

impl Friend {
    pub(super) fn grant(&mut self, sitting: &mut Sitting, wish: &Wish) -> Result<Events, Foul> {
        let asked_at = wish.sheet.point();
        if asked_at > self.sheet.point() {
            return Err(Foul);
        }
        if asked_at < self.sheet.point() {
            // The game has moved on since, perhaps by this very wish.
            return Ok(Events::new());
        }
        self.part = Part::Host { seen: asked_at };
        if wish.resigns && !self.is_game_over() {
            return Ok(self.give_up(sitting, Role::Guest));
        }
        if let Some(name) = &wish.cell {
            let cell: Cell = name.parse().or(Err(Foul))?;
            let position = self.game.position();
            let is_their_turn = position.turn() == self.their_mark() && !self.is_game_over();
            if !is_their_turn || position.play(cell).is_err() {
                return Err(Foul);
            }
            return Ok(self.land(sitting, cell));
        }
        self.take_asks(wish.asks);
        Ok(self.begin_if_agreed(sitting))
    }

    /// Only the host starts a game.
    pub(super) fn begin_if_agreed(&mut self, sitting: &mut Sitting) -> Events {
        if self.role() == Role::Guest {
            return Events::new();
        }
        if let Some(proposal) = self.ours.change
            && self.theirs.change == Some(proposal)
        {
            return self.begin(sitting, self.sheet.changed_to(proposal));
        }
        match self.next_sheet(sitting) {
            Some(next) if self.ours.ready && self.theirs.ready => self.begin(sitting, next),
            _ => Events::new(),
        }
    }
}
