//! The games that two computers share, as one of them sees them.
//!
//! The host is the referee. The guest's move is only a wish until the host's state holds it, so
//! the two can never have different games.

mod guest;
mod host;
mod keeping;

use super::message::{Asks, State, Wish};
use super::sheet::Point;
use super::{Call, Code, Message, News, Outage, Proposal, Sheet, Trouble};
use crate::game::{Cell, Game, IllegalMove, Mark, Position};
use crate::record::Title;
use crate::sitting::{Command, Event, Events, Refusal, Role, Series, Sitting};
use crate::words::move_list;
use guest::Pending;
use keeping::Kept;

#[derive(Clone, Debug)]
pub struct Friend {
    call: Call,
    code: Code,
    part: Part,
    presence: Presence,
    sheet: Sheet,
    /// The sheet's. Once it is over, the sitting's own may be taken back and played on, just for fun.
    game: Game,
    ours: Asks,
    theirs: Asks,
    kept: Option<Kept>,
}

#[derive(Clone, Copy, Debug)]
enum Part {
    Host {
        /// How much the guest is known to have seen.
        seen: Point,
    },
    Guest {
        pending: Pending,
        /// Since its last move, another guest with the same code may have had the seat and played.
        was_away: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    Here,
    Lost,
    /// They have left a game that is kept.
    Away,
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
        let (code, part, State { sheet, asks }) = match (call, news) {
            (_, News::Failed(trouble)) => return Err(*trouble),
            (Call::Invite(invitation), News::Arrived { first, code, table }) => {
                let sheet = host::first_sheet(invitation, first, *table);
                (
                    *code,
                    Part::Host { seen: Point::default() },
                    State { sheet, asks: Asks::default() },
                )
            }
            (Call::Join(visit), News::Heard(message)) => {
                let Message::State(state) = &**message else { return Ok(None) };
                // The last words of a guest who had the seat may be still to come.
                let part = Part::Guest { pending: Pending::default(), was_away: true };
                (visit.code, part, state.clone())
            }
            _ => return Ok(None),
        };
        let series = sheet.series(part.role()).ok_or(Trouble::NotTheGame)?;
        let mut friend = Self {
            call: call.clone(),
            code,
            part,
            presence: Presence::Here,
            sheet,
            game: series.game().clone(),
            ours: Asks::default(),
            theirs: asks,
            kept: None,
        };
        let (sitting, mut events) = Sitting::shared(series);
        events.extend(friend.keep(sitting.series(), false));
        Ok(Some(Meeting { friend, sitting, events }))
    }

    /// The link that is needed, for as long as one is.
    pub fn call(&self) -> Option<&Call> {
        matches!(self.presence, Presence::Here | Presence::Lost | Presence::Away)
            .then_some(&self.call)
    }

    /// For good.
    pub fn has_left(&self) -> bool {
        self.call().is_none()
    }

    /// What the other computer is to be told.
    pub fn message(&self) -> Message {
        let sheet = self.sheet.clone();
        match self.part {
            Part::Host { .. } => Message::State(State { sheet, asks: self.ours }),
            Part::Guest { pending: Pending { cell, resigns }, .. } => {
                let cell = cell.map(|cell| cell.to_string());
                Message::Wish(Wish { sheet, cell, resigns, asks: self.ours })
            }
        }
    }

    /// The friend's side in this game.
    pub fn their_mark(&self) -> Mark {
        self.sheet.mark_of(self.role().other())
    }

    pub fn own_mark(&self) -> Mark {
        self.sheet.mark_of(self.role())
    }

    /// A guest's resignation counts only once the host has it.
    pub fn can_resign(&self) -> bool {
        !self.is_game_over() && (self.role() == Role::Host || self.presence == Presence::Here)
    }

    pub fn name<'a>(&self, series: &'a Series) -> &'a Title {
        series.seat(self.their_mark()).name()
    }

    /// Why there is no undo, restart, tip or analysis in a game that is not over.
    pub fn why_no_help(&self, series: &Series) -> Refusal {
        if self.has_left() {
            Refusal::FriendHasLeft(self.name(series).clone())
        } else {
            Refusal::OffUntilTheEnd
        }
    }

    pub fn is_game_over(&self) -> bool {
        self.game.position().outcome().is_some() || self.sheet.resigned.is_some()
    }

    /// What this side has asked for.
    pub fn our_asks(&self) -> Asks {
        self.ours
    }

    pub fn their_asks(&self) -> Asks {
        self.theirs
    }

    /// Whether there is something that the other computer is not yet known to have heard.
    pub fn is_sending(&self) -> bool {
        match self.part {
            Part::Host { seen } => seen < self.sheet.point(),
            Part::Guest { pending, .. } => pending.cell.is_some() || pending.resigns,
        }
    }

    pub fn outage(&self) -> Option<Outage> {
        Some(match (self.presence, self.role()) {
            (Presence::Here, _) => return None,
            (Presence::Lost, Role::Host) if self.is_game_over() && self.is_sending() => {
                Outage::GuestMissedTheEnd(self.code)
            }
            (Presence::Lost, Role::Host) => Outage::GuestIsLost(self.code),
            (Presence::Lost, Role::Guest) => Outage::HostIsLost,
            (Presence::Away, _) => Outage::Away,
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
        } else if self.role() == Role::Guest && self.is_sending() {
            Err(Refusal::MoveIsOnItsWay)
        } else if self.game.position().turn() == self.their_mark() {
            Err(Refusal::NotYourTurn(self.name(series).clone()))
        } else {
            Ok(())
        }
    }

    /// It stands between a front end and `Sitting::apply`. `Start` proposes a change of game.
    pub fn apply(&mut self, sitting: &mut Sitting, command: Command) -> Events {
        let is_over = self.is_game_over();
        let events = match command {
            Command::Play(_) | Command::Undo | Command::Redo if is_over => {
                Ok(sitting.apply(command))
            }
            Command::TakeHelp if is_over => Ok(Events::new()),
            _ if self.has_left() => {
                Err(Refusal::FriendHasLeft(self.name(sitting.series()).clone()))
            }
            Command::Play(cell) => self.play(sitting, cell),
            Command::Resign(mark) if mark == self.own_mark() => self.resign(sitting),
            Command::Restart | Command::SwapSides if is_over => {
                self.ours.ready = true;
                Ok(self.begin_if_agreed(sitting))
            }
            Command::Start(setup) => {
                self.ours.change =
                    Some(Proposal { variant: setup.variant, best_of: setup.best_of });
                Ok(self.begin_if_agreed(sitting))
            }
            Command::Continue | Command::Resume(_) => Err(Refusal::WithAFriend),
            _ => Err(Refusal::OffUntilTheEnd),
        };
        let mut events = events.unwrap_or_else(|refusal| vec![Event::Refused(refusal)]);
        events.extend(self.keep(sitting.series(), false));
        events
    }

    pub fn hear(&mut self, sitting: &mut Sitting, news: News) -> Events {
        if self.has_left() {
            return Events::new();
        }
        let mut events = Events::new();
        match news {
            News::Listening(_) | News::OlderCaller => {}
            News::Arrived { .. } => self.presence = Presence::Here,
            News::Heard(message) => events = self.take(sitting, *message),
            News::Lost => self.miss(Presence::Lost),
            News::Gone if self.is_at_stake(sitting.series()) => self.miss(Presence::Away),
            News::Failed(Trouble::Full) => self.miss(Presence::Replaced),
            News::Gone | News::Failed(_) => self.miss(Presence::Gone),
        }
        events.extend(self.keep(sitting.series(), false));
        events
    }

    fn role(&self) -> Role {
        self.part.role()
    }

    fn take(&mut self, sitting: &mut Sitting, message: Message) -> Events {
        self.presence = Presence::Here;
        let taken = match (self.role(), message) {
            (Role::Host, Message::Join { .. }) => Ok(Events::new()),
            (Role::Host, Message::Wish(wish)) => self.grant(sitting, &wish),
            (Role::Guest, Message::State(state)) => self.follow(sitting, &state),
            _ => Err(Foul),
        };
        taken.unwrap_or_else(|Foul| {
            // Whole games may have been played in the seat of a guest who was away.
            let was_away = matches!(self.part, Part::Guest { was_away: true, .. });
            self.miss(if was_away { Presence::Replaced } else { Presence::Foul });
            Events::new()
        })
    }

    fn miss(&mut self, presence: Presence) {
        self.presence = presence;
        self.theirs = Asks::default();
        if let Part::Guest { was_away, .. } = &mut self.part {
            *was_away = true;
        }
    }

    fn take_asks(&mut self, asks: Asks) {
        self.theirs = Asks { ready: asks.ready && self.is_game_over(), ..asks };
    }

    fn play(&mut self, sitting: &mut Sitting, cell: Cell) -> Result<Events, Refusal> {
        self.check_turn(sitting.series())?;
        self.game.position().play(cell)?;
        if let Part::Guest { pending, .. } = &mut self.part {
            pending.cell = Some(cell);
            return Ok(Events::new());
        }
        Ok(self.land(sitting, cell))
    }

    fn resign(&mut self, sitting: &mut Sitting) -> Result<Events, Refusal> {
        if self.is_game_over() {
            return Err(IllegalMove::GameOver.into());
        }
        if !self.can_resign() {
            return Err(Refusal::FriendIsAway(self.name(sitting.series()).clone()));
        }
        if let Part::Guest { pending, .. } = &mut self.part {
            pending.resigns = true;
            return Ok(Events::new());
        }
        Ok(self.give_up(sitting, Role::Host))
    }

    /// Makes a move that is known to be legal.
    fn land(&mut self, sitting: &mut Sitting, cell: Cell) -> Events {
        let events = sitting.apply(Command::Play(cell));
        self.game.clone_from(sitting.series().game());
        self.sheet.moves = move_list(self.game.moves());
        self.drop_proposals();
        events
    }

    /// So that no game is changed before both have seen all of it.
    fn drop_proposals(&mut self) {
        self.ours.change = None;
        self.theirs.change = None;
    }

    fn give_up(&mut self, sitting: &mut Sitting, role: Role) -> Events {
        self.sheet.resigned = Some(role);
        self.drop_proposals();
        sitting.apply(Command::Resign(self.sheet.mark_of(role)))
    }

    /// The next game's, once this one is over.
    fn next_sheet(&self, sitting: &Sitting) -> Option<Sheet> {
        if self.is_game_over() { Sheet::of(&sitting.series().with_sides_swapped()) } else { None }
    }

    /// Starts a game that has no moves yet.
    fn begin(&mut self, sitting: &mut Sitting, sheet: Sheet) -> Events {
        let Some(series) = sheet.series(self.role()) else { return Events::new() };
        self.game.clone_from(series.game());
        self.sheet = sheet;
        self.ours = Asks::default();
        self.theirs = Asks::default();
        (*sitting, _) = Sitting::shared(series);
        vec![Event::Started]
    }
}

impl Part {
    fn role(self) -> Role {
        match self {
            Self::Host { .. } => Role::Host,
            Self::Guest { .. } => Role::Guest,
        }
    }
}
