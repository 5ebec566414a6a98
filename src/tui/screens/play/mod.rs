//! The playing screen: for a game here, one with a friend, and practice.

mod actions;
mod advice;
mod aftermath;
mod friend;
mod keys;
mod names;
mod practice;
mod view;

use web_time::Instant;

pub use keys::game_keys;

use crate::coach::{Demonstration, Mistake, Tip};
use crate::game::{Board, IllegalMove};
use crate::link::Friend;
use crate::sentences::{self, say};
use crate::sitting::{
    Award, Command, Event, Events, Offer, Recorded, Refusal, Revision, SavedGames, Series, Sitting,
};
use crate::tui::hand::{Gesture, Hand};
use crate::tui::request::Request;
use crate::tui::task::{Save, Study};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::celebration::Celebration;
use crate::words::{Look, Numbering};
use aftermath::Aftermath;
use practice::Practice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Hand(Gesture),
    NextGame,
    TakeOffer,
    Send(Command),
    Tip,
    Analyse,
    Why,
    CelebrateAgain,
    Back,
}

impl From<Gesture> for Action {
    fn from(gesture: Gesture) -> Self {
        Self::Hand(gesture)
    }
}

#[derive(Clone, Debug)]
pub struct Play {
    sitting: Sitting,
    /// If the other player is on another computer.
    friend: Option<Friend>,
    practice: Option<Practice>,
    /// When the game on the board replaced another.
    started: Option<Instant>,
    pub(in crate::tui) hand: Hand,
    /// Troubles with files. Unlike a notice, they outlast a computer's move.
    warnings: Vec<String>,
    /// What has come of the game that has just ended.
    recorded: Recorded,
    aftermath: Option<Aftermath>,
    analysing: bool,
    tip_wanted: bool,
    study: Option<Study>,
}

impl Play {
    pub fn new(sitting: Sitting, numbering: Numbering) -> Self {
        Self {
            hand: Hand::new(sitting.series().game().position(), numbering),
            sitting,
            friend: None,
            practice: None,
            started: None,
            warnings: Vec::new(),
            recorded: Recorded::default(),
            aftermath: None,
            analysing: false,
            tip_wanted: false,
            study: None,
        }
    }

    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn take_saved_games(&mut self, saved: SavedGames, revision: Revision) {
        self.sitting.take_saved_games(saved, revision);
    }

    pub fn apply(&mut self, command: Command, now: Instant) -> Vec<Request> {
        let played = if let Command::Play(cell) = command { Some(cell) } else { None };
        let events = match &mut self.friend {
            Some(friend) => friend.apply(&mut self.sitting, command),
            None => self.sitting.apply(command),
        };
        if let Some(cell) = played
            && !matches!(events[..], [Event::Refused(_)])
        {
            self.hand.rest_on(cell);
        }
        self.handle(events, now)
    }

    fn handle(&mut self, events: Events, now: Instant) -> Vec<Request> {
        let mut requests = Vec::new();
        for event in events {
            match event {
                Event::Moved => {
                    self.recorded = Recorded::default();
                    self.after_change(now);
                }
                Event::Stepped => self.after_change(now),
                Event::Started => {
                    self.started = Some(now);
                    if self.practice.is_none() {
                        self.hand.start_on(self.position());
                    }
                    self.warnings.clear();
                    self.analysing &= self.friend.is_none();
                    self.after_change(now);
                }
                Event::Amended => {}
                Event::Calls(series) => requests.push(Request::save(Save::Recall(series))),
                Event::Refused(refusal) => self.refuse(&refusal),
                Event::Save(job) => requests.push(Request::save(Save::Sitting(job))),
            }
        }
        requests
    }

    /// A game earns no star once a tip or the analysis has been shown in it.
    pub fn note_any_help(&mut self, now: Instant) -> Vec<Request> {
        let is_wanted = self.tip_wanted || self.analysing;
        if is_wanted && self.aftermath.is_none() && self.study().is_some() {
            return self.apply(Command::TakeHelp, now);
        }
        Vec::new()
    }

    fn series(&self) -> &Series {
        self.sitting.series()
    }

    fn position(&self) -> Board {
        self.series().game().position()
    }

    /// What the game that has just ended has brought a person.
    fn award(&self) -> Option<Award> {
        let award = self.recorded.award?;
        if self.is_over() && award.game_number == self.series().number() {
            Some(award)
        } else {
            None
        }
    }

    fn harder_offer(&self) -> Option<Offer> {
        self.award()?.offer
    }

    /// Why nobody here may move now, if nobody may.
    fn check_turn(&self) -> Result<(), Refusal> {
        self.sitting.check_persons_turn()?;
        self.friend.as_ref().map_or(Ok(()), |friend| friend.check_turn(self.series()))
    }

    fn after_change(&mut self, now: Instant) {
        self.follow_the_board();
        if self.practice.is_none() {
            self.aftermath = Aftermath::of(self.series(), now);
        }
    }

    fn follow_the_board(&mut self) {
        self.hand.cursor.follow(self.position());
        self.tip_wanted = false;
        self.hand.notice = None;
        if self.is_over() {
            self.hand.stop_typing();
        }
    }

    fn is_over(&self) -> bool {
        self.series().outcome().is_some()
    }

    fn refuse(&mut self, refusal: &Refusal) {
        self.hand.notice = Some(match refusal {
            Refusal::Illegal(IllegalMove::Taken) => say!("play-taken"),
            _ => sentences::refusal(refusal),
        });
    }

    fn point_at_tip(&mut self) {
        if let Some(tip) = self.tip() {
            self.hand.cursor = Cursor::at(tip.cell);
        }
    }

    fn asks_why(&self) -> bool {
        self.aftermath.is_some_and(Aftermath::asks_why)
    }

    /// Nobody's mistake is named until someone asks.
    fn explains(&self) -> bool {
        if self.aftermath.is_some() { self.asks_why() } else { self.analysing }
    }

    fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| study.game == *self.series().game())
    }

    fn tip(&self) -> Option<Tip> {
        if !self.tip_wanted {
            return None;
        }
        self.study()?.tip
    }

    /// The line behind the tip that is shown.
    fn demonstration(&self) -> Option<Demonstration> {
        let first = self.tip()?.cell;
        let Study { game, analysis, .. } = self.study()?.clone();
        Some(Demonstration { game, first, analysis })
    }

    /// The move that decided a finished game.
    fn mistake(&self) -> Option<Mistake> {
        if !self.asks_why() {
            return None;
        }
        self.study()?.deciding
    }

    fn celebration(&self, look: Look) -> Option<Celebration> {
        if look.is_still {
            return None;
        }
        self.aftermath?.celebration()
    }
}

impl Default for Play {
    fn default() -> Self {
        Self::new(Sitting::default(), Numbering::default())
    }
}
