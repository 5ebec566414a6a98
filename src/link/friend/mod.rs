//! The games that two computers share, as one of them sees them.
//!
//! The host is the referee. The guest's move is only a wish until the host's state holds it, so
//! the two can never have different games.

mod guest;
mod host;
mod state;

use super::message::State;
use super::{Call, Code, Message, News, Outage, Trouble};
use crate::game::{Cell, Game, Mark, Position};
use crate::record::Title;
use crate::sitting::{Command, Event, Events, Refusal, Series, Sitting};

#[derive(Clone, Debug)]
pub struct Friend {
    call: Call,
    role: Role,
    presence: Presence,
    /// As things stood before this game's first move.
    opening: State,
    /// Once it is over, the sitting's own game may be taken back and played on, just for fun.
    game: Game,
    /// Who has asked for the next game: this side, and the friend.
    we_are_ready: bool,
    they_are_ready: bool,
}

#[derive(Clone, Debug)]
enum Role {
    Host {
        code: Code,
        /// How many moves the guest is known to have seen.
        seen: usize,
    },
    Guest {
        wish: Option<Cell>,
        /// Since its last move, another guest with the same code may have had the seat and played.
        was_away: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    Here,
    Lost,
    Gone,
    /// Someone else has this guest's seat.
    Replaced,
    /// The other computer has said what can't be so.
    Foul,
}

/// What was said breaks the rules, or doesn't follow from the game so far.
struct Foul;

/// How games with a friend begin.
pub struct Meeting {
    pub friend: Friend,
    pub sitting: Sitting,
    pub events: Events,
}

impl Friend {
    /// The meeting that this news brings, if it brings one.
    pub fn meet(call: &Call, news: &News) -> Result<Option<Meeting>, Trouble> {
        let (role, state) = match (call, news) {
            (_, News::Failed(trouble)) => return Err(*trouble),
            (Call::Invite(invitation), News::Arrived { name, code, table }) => {
                (Role::Host { code: *code, seen: 0 }, host::first_state(invitation, name, *table))
            }
            (Call::Join(_), News::Heard(Message::State(state))) => {
                let was_away = state.game > 1 || !state.moves.is_empty();
                (Role::Guest { wish: None, was_away }, state.clone())
            }
            _ => return Ok(None),
        };
        let game = state.read_game().ok_or(Trouble::OtherVersion)?;
        let local = if matches!(role, Role::Host { .. }) { Mark::X } else { Mark::O };
        let (sitting, events) = Sitting::shared(state.series(), local, game.clone());
        let friend = Self {
            call: call.clone(),
            role,
            presence: Presence::Here,
            game,
            we_are_ready: false,
            they_are_ready: state.ready,
            opening: state,
        };
        Ok(Some(Meeting { friend, sitting, events }))
    }

    /// The link that is needed, for as long as one is.
    pub fn call(&self) -> Option<&Call> {
        matches!(self.presence, Presence::Here | Presence::Lost).then_some(&self.call)
    }

    pub fn has_left(&self) -> bool {
        self.call().is_none()
    }

    /// What the other computer is to be told.
    pub fn message(&self) -> Message {
        match self.role {
            Role::Host { .. } => Message::State(self.state()),
            Role::Guest { wish, .. } => Message::Wish(self.wish(wish)),
        }
    }

    /// The friend's side in this game.
    pub fn their_mark(&self) -> Mark {
        match self.role {
            Role::Host { .. } => self.opening.hosts_mark().opponent(),
            Role::Guest { .. } => self.opening.hosts_mark(),
        }
    }

    pub fn name<'a>(&self, series: &'a Series) -> &'a Title {
        series.seat(self.their_mark()).name()
    }

    pub fn is_game_over(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    /// Whether this side has asked for the next game.
    pub fn we_are_ready(&self) -> bool {
        self.we_are_ready
    }

    /// Whether the friend has.
    pub fn they_are_ready(&self) -> bool {
        self.they_are_ready
    }

    /// Whether there is a move that the other computer is not yet known to have heard.
    pub fn is_sending(&self) -> bool {
        match self.role {
            Role::Host { seen, .. } => seen < self.game.moves().len(),
            Role::Guest { wish, .. } => wish.is_some(),
        }
    }

    pub fn outage(&self) -> Option<Outage> {
        Some(match (self.presence, &self.role) {
            (Presence::Here, _) => return None,
            (Presence::Lost, Role::Host { code, .. })
                if self.is_game_over() && self.is_sending() =>
            {
                Outage::GuestMissedTheEnd(*code)
            }
            (Presence::Lost, Role::Host { code, .. }) => Outage::GuestIsLost(*code),
            (Presence::Lost, Role::Guest { .. }) => Outage::HostIsLost,
            (Presence::Gone, _) => Outage::Gone,
            (Presence::Replaced, _) => Outage::Replaced,
            (Presence::Foul, _) => Outage::Foul,
        })
    }

    /// Why this side may not move now, if it may not.
    pub fn check_turn(&self, series: &Series) -> Result<(), Refusal> {
        if self.is_game_over() {
            Ok(())
        } else if self.has_left() {
            Err(Refusal::FriendHasLeft(self.name(series).clone()))
        } else if self.game.position().turn() == self.their_mark() {
            Err(Refusal::NotYourTurn(self.name(series).clone()))
        } else if matches!(self.role, Role::Guest { wish: Some(_), .. }) {
            Err(Refusal::MoveIsOnItsWay)
        } else {
            Ok(())
        }
    }

    /// Why there is no undo, restart, tip or analysis in a game that is not over.
    pub fn why_no_help(&self, series: &Series) -> Refusal {
        if self.has_left() {
            Refusal::FriendHasLeft(self.name(series).clone())
        } else {
            Refusal::OffUntilTheEnd
        }
    }

    /// It stands between a front end and `Sitting::apply`.
    pub fn apply(&mut self, sitting: &mut Sitting, command: Command) -> Events {
        let events = match command {
            Command::Play(cell) if !self.is_game_over() => self.play(sitting, cell),
            Command::Restart | Command::SwapSides if self.is_game_over() => self.get_ready(sitting),
            Command::Play(_) | Command::Undo | Command::Redo if self.is_game_over() => {
                Ok(sitting.apply(command))
            }
            Command::Continue | Command::Resume(_) => Err(Refusal::WithAFriend),
            Command::TakeHelp if self.is_game_over() => Ok(Events::new()),
            _ => Err(self.why_no_help(sitting.series())),
        };
        events.unwrap_or_else(|refusal| vec![Event::Refused(refusal)])
    }

    pub fn hear(&mut self, sitting: &mut Sitting, news: News) -> Events {
        if self.has_left() {
            return Events::new();
        }
        self.presence = Presence::Here;
        let heard = match (&self.role, news) {
            (Role::Host { .. }, News::Heard(Message::Wish(wish))) => self.grant(sitting, &wish),
            (Role::Guest { .. }, News::Heard(Message::State(state))) => {
                self.follow(sitting, &state)
            }
            (_, News::Heard(_)) => Err(Foul),
            (_, News::Arrived { .. } | News::Listening(_)) => Ok(Events::new()),
            (_, News::Lost) => {
                self.presence = Presence::Lost;
                self.they_are_ready = false;
                if let Role::Guest { was_away, .. } = &mut self.role {
                    *was_away = true;
                }
                Ok(Events::new())
            }
            (_, News::Failed(Trouble::Full)) => {
                self.presence = Presence::Replaced;
                Ok(Events::new())
            }
            (_, News::Gone | News::Failed(_)) => {
                self.presence = Presence::Gone;
                Ok(Events::new())
            }
        };
        heard.unwrap_or_else(|Foul| {
            // Whole games may have been played in the seat of a guest who was away.
            let was_away = matches!(self.role, Role::Guest { was_away: true, .. });
            self.presence = if was_away { Presence::Replaced } else { Presence::Foul };
            Events::new()
        })
    }

    fn play(&mut self, sitting: &mut Sitting, cell: Cell) -> Result<Events, Refusal> {
        self.check_turn(sitting.series())?;
        self.game.position().play(cell)?;
        if let Role::Guest { wish, .. } = &mut self.role {
            *wish = Some(cell);
            return Ok(Events::new());
        }
        Ok(self.land(sitting, cell))
    }

    fn get_ready(&mut self, sitting: &mut Sitting) -> Result<Events, Refusal> {
        if self.has_left() {
            return Err(Refusal::FriendHasLeft(self.name(sitting.series()).clone()));
        }
        self.we_are_ready = true;
        let is_host = matches!(self.role, Role::Host { .. });
        Ok(if is_host && self.they_are_ready {
            self.start_next_game(sitting)
        } else {
            Events::new()
        })
    }

    /// Makes a move that is known to be legal.
    fn land(&mut self, sitting: &mut Sitting, cell: Cell) -> Events {
        let events = sitting.apply(Command::Play(cell));
        self.game.clone_from(sitting.series().game());
        events
    }

    fn start_next_game(&mut self, sitting: &mut Sitting) -> Events {
        let events = sitting.apply(Command::SwapSides);
        self.opening.catch_up_with(sitting.series());
        self.game.clone_from(sitting.series().game());
        self.we_are_ready = false;
        self.they_are_ready = false;
        if let Role::Host { seen, .. } = &mut self.role {
            *seen = 0;
        }
        events
    }
}
