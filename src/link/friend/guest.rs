//! The guest's part: it follows the host, as far as the rules and its own wishes allow.

use super::{Foul, Friend, Part};
use crate::game::{Cell, Mark};
use crate::link::Sheet;
use crate::link::message::State;
use crate::sitting::{Events, Role, Sitting};

/// What a guest has asked the host to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pending {
    pub cell: Option<Cell>,
    pub resigns: bool,
}

impl Friend {
    pub(super) fn follow(&mut self, sitting: &mut Sitting, state: &State) -> Result<Events, Foul> {
        let Part::Guest { mut pending, mut was_away } = self.part else { return Err(Foul) };
        let heard = &state.sheet;

        // All is checked before anything is changed.
        let start = self.start_of(heard, sitting, was_away).ok_or(Foul)?;
        let is_new = start.game != self.sheet.game;
        if is_new {
            pending = Pending::default();
        }
        let known = if is_new { 0 } else { self.game.moves().len() };
        let game = heard.read_game().ok_or(Foul)?;
        let fresh = &game.moves()[known..];
        let mut own_moves = Vec::new();
        for (ply, &cell) in (known..).zip(fresh) {
            if Mark::after(ply) == heard.mark_of(Role::Guest) {
                own_moves.push(cell);
            }
        }
        let resigner = if start.resigned.is_none() { heard.resigned } else { None };
        let is_granted = own_moves == pending.cell.as_slice();
        let has_unasked_move = !own_moves.is_empty() && !is_granted;
        let has_unasked_resignation = resigner == Some(Role::Guest) && !pending.resigns;
        if (has_unasked_move || has_unasked_resignation) && !was_away {
            return Err(Foul);
        }

        if !own_moves.is_empty() {
            pending.cell = None;
            was_away &= !is_granted;
        }
        let mut events = if is_new { self.begin(sitting, start) } else { Events::new() };
        for &cell in fresh {
            events.extend(self.land(sitting, cell));
        }
        if let Some(role) = resigner {
            events.extend(self.give_up(sitting, role));
        }
        if self.is_game_over() {
            pending = Pending::default();
        }
        self.part = Part::Guest { pending, was_away };
        self.take_asks(state.asks);
        Ok(events)
    }

    /// What the host's sheet goes on from: this game, or a new one that this side has asked for.
    fn start_of(&self, heard: &Sheet, sitting: &Sitting, was_away: bool) -> Option<Sheet> {
        let mut starts = vec![self.sheet.clone()];
        if self.ours.ready || was_away {
            starts.extend(self.next_sheet(sitting));
        }
        // The host may have agreed to an earlier proposal than the last.
        if self.ours.change.is_some() || was_away {
            starts.push(self.sheet.changed_to(heard.proposal()));
        }
        starts.into_iter().find(|start| heard.goes_on_from(start))
    }
}
