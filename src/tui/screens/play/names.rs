//! Changes of who is playing.

use web_time::Instant;

use super::Play;
use crate::game::Mark;
use crate::players::Player;
use crate::sentences::say;
use crate::sitting::{Advance, Choice, Command};
use crate::tui::request::Request;
use crate::tui::task::Save;
use crate::words::Name;

impl Play {
    /// Renames everyone who is called so.
    pub fn rename(&mut self, old: &Name, new: Option<&Name>, now: Instant) -> Vec<Request> {
        let mut requests = Vec::new();
        if let Some(right) = new.cloned() {
            requests = self.apply(Command::CorrectName { wrong: old.clone(), right }, now);
        }
        for mark in Mark::BOTH {
            if *self.series().seat(mark).player() == Player::Human(Some(old.clone())) {
                requests.extend(self.apply(Command::Rename(mark, new.cloned()), now));
            }
        }
        requests
    }

    /// Someone who had no name is still the same person, so they get this one at once.
    pub fn give_name(&mut self, mark: Mark, name: Name, now: Instant) -> Vec<Request> {
        if *self.series().seat(mark).player() != Player::default() {
            return Vec::new();
        }
        let mut requests = self.apply(Command::Rename(mark, Some(name.clone())), now);
        requests.push(Request::Remember(Choice::Setup(Box::new(self.series().setup()))));
        let renamed = Advance::Renamed { from: None, to: name };
        requests.push(Request::save(Save::Progress(Box::new(renamed))));
        requests
    }

    /// Gives a side to this player at once. A person carries on a game that has begun.
    pub fn seat(&mut self, mark: Mark, player: Player, now: Instant) -> Vec<Request> {
        let mut setup = self.series().setup();
        if setup.players[mark] == player {
            return Vec::new();
        }
        let mut requests = Vec::new();
        // A name that an option gave is not yet in the list to be picked again.
        if let Player::Human(Some(name)) = &setup.players[mark] {
            requests.push(Request::Remember(Choice::AddName(name.clone())));
        }
        let command = match player {
            Player::Human(Some(_)) if setup.players[mark.opponent()] == player => {
                setup.players.swap();
                Command::Start(setup)
            }
            Player::Human(who) if self.series().is_unfinished() => Command::HandOver(mark, who),
            _ => {
                setup.players[mark] = player;
                Command::Start(setup)
            }
        };
        requests.extend(self.apply(command, now));
        if self.series().sides()[mark].took_over {
            self.hand.notice = Some(say!("play-took-over", name = self.series().seat(mark).name()));
        }
        requests.push(Request::Remember(Choice::Setup(Box::new(self.series().setup()))));
        requests
    }
}
