//! The playing screen.

mod advice;
mod keys;
mod view;

use std::time::Duration;

use ratatui::layout::Size;

pub use keys::game_keys;

use crate::coach::{self, Mistake, Tip};
use crate::game::{Board, Cell, IllegalMove, Outcome, Position};
use crate::learn::Change;
use crate::players::Player;
use crate::sitting::{Command, Event, Refusal, Series, Sitting};
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Request, Screen};
use crate::tui::task::{Reply, Save, Study, Task};
use crate::tui::widgets::board::Cursor;
use crate::tui::widgets::layout::GameLayout;
use crate::words::Numbering;

const CELEBRATION_FRAMES: u8 = 12;
const FRAME: Duration = Duration::from_millis(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Number(u8),
    Go(Direction),
    PlayAtCursor,
    Send(Command),
    Tip,
    Analyse,
    Back,
}

#[derive(Clone, Debug)]
pub struct Play {
    sitting: Sitting,
    pub(in crate::tui) cursor: Cursor,
    /// Why the last key did nothing.
    notice: Option<String>,
    /// Troubles with files. Unlike a notice, they outlast a computer's move.
    warnings: Vec<String>,
    /// What the learners have made of the game that has just ended.
    learned: Vec<Change>,
    /// The frame that a win's confetti has reached.
    celebration: Option<u8>,
    analysing: bool,
    tip_wanted: bool,
    study: Option<Study>,
    numbering: Numbering,
}

impl Play {
    pub fn new(sitting: Sitting, numbering: Numbering) -> Self {
        Self {
            cursor: Cursor::at_start(sitting.series().game().position()),
            sitting,
            notice: None,
            warnings: Vec::new(),
            learned: Vec::new(),
            celebration: None,
            analysing: false,
            tip_wanted: false,
            study: None,
            numbering,
        }
    }

    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    pub fn apply(&mut self, command: Command) -> Vec<Request> {
        let played = if let Command::Play(cell) = command { Some(cell) } else { None };
        let mut requests = Vec::new();
        for event in self.sitting.apply(command) {
            match event {
                Event::Moved => {
                    if let Some(cell) = played {
                        self.cursor = Cursor::at(cell);
                    }
                    self.after_change();
                    self.learned.clear();
                    let is_won = matches!(self.series().outcome(), Some(Outcome::Win(_)));
                    if is_won && !self.series().computer_beat_person() {
                        self.celebration = Some(0);
                    }
                }
                Event::Stepped => self.after_change(),
                Event::Started => {
                    self.cursor = Cursor::at_start(self.position());
                    self.after_change();
                    self.warnings.clear();
                }
                Event::Refused(refusal) => self.refuse(&refusal),
                Event::Save(job) => requests.push(Request::save(Save::Sitting(job))),
            }
        }
        requests
    }

    fn series(&self) -> &Series {
        self.sitting.series()
    }

    fn position(&self) -> Board {
        self.series().game().position()
    }

    fn is_computers_turn(&self) -> bool {
        self.series().to_move().is_some_and(|seat| !seat.player().is_person())
    }

    fn after_change(&mut self) {
        self.cursor.follow(self.position());
        self.tip_wanted = false;
        self.notice = None;
        self.celebration = None;
    }

    fn refuse(&mut self, refusal: &Refusal) {
        self.notice = Some(match refusal {
            Refusal::Illegal(IllegalMove::Taken) => format!("{refusal} Pick an empty one."),
            Refusal::Illegal(IllegalMove::GameOver) => format!("{refusal} Press r for another."),
            _ => refusal.to_string(),
        });
    }

    /// The cell that a number key means, if it means one yet.
    fn numbered_cell(&mut self, number: u8) -> Option<Cell> {
        if let Err(refusal) = self.sitting.check_persons_turn() {
            self.refuse(&refusal);
            return None;
        }
        match self.cursor.number(self.numbering.place(number)?, self.position()) {
            Ok(cell) => cell,
            Err(reason) => {
                self.notice = Some(reason);
                None
            }
        }
    }

    fn ask_for_tip(&mut self) {
        match self.sitting.check_persons_turn() {
            Ok(()) => self.tip_wanted = true,
            Err(refusal) => self.refuse(&refusal),
        }
        self.point_at_tip();
    }

    fn point_at_tip(&mut self) {
        if let Some(tip) = self.tip() {
            self.cursor = Cursor::at(tip.cell);
        }
    }

    /// Whether to point out mistakes. A person who lost sees theirs only on asking, and a learner
    /// says what it learned instead.
    fn explains(&self) -> bool {
        let series = self.series();
        let Some(Outcome::Win(winner)) = series.outcome() else { return self.analysing };
        let loser = series.seat(winner.opponent()).player();
        let is_engine = matches!(loser, Player::Level(_) | Player::Program(_));
        self.analysing || is_engine && series.forfeit().is_none()
    }

    fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| study.game == *self.series().game())
    }

    fn tip(&self) -> Option<Tip> {
        if !self.tip_wanted {
            return None;
        }
        Tip::new(self.position(), &self.study()?.analysis)
    }

    /// The move that decided a finished game.
    fn mistake(&self) -> Option<&Mistake> {
        if !self.explains() {
            return None;
        }
        self.study()?.review.turning_point(self.series().outcome()?)
    }
}

impl Default for Play {
    fn default() -> Self {
        Self::new(Sitting::default(), Numbering::default())
    }
}

impl Screen for Play {
    type Action = Action;

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, GameLayout::new(window, self.position().variant()).is_some())
    }

    fn act(&mut self, action: Action, window: Size) -> Vec<Request> {
        let variant = self.position().variant();
        if GameLayout::new(window, variant).is_none() {
            return Vec::new();
        }
        self.celebration = None;
        // A notice outlasts the cursor's moves, which then stay cheap to draw.
        if !matches!(action, Action::Go(_)) {
            self.notice = None;
            self.warnings.clear();
        }
        match action {
            Action::Number(number) => {
                if let Some(cell) = self.numbered_cell(number) {
                    return self.apply(Command::Play(cell));
                }
            }
            Action::Go(direction) => self.cursor.go(direction, variant),
            Action::PlayAtCursor => return self.apply(Command::Play(self.cursor.cell)),
            Action::Send(command) => return self.apply(command),
            Action::Tip => self.ask_for_tip(),
            Action::Analyse => self.analysing = !self.analysing,
            Action::Back => self.cursor = Cursor::at(self.cursor.cell),
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        coach::rules(self.position().variant())
    }

    fn tick(&self) -> Option<Duration> {
        self.celebration.map(|_| FRAME)
    }

    fn animate(&mut self) -> Vec<Request> {
        self.celebration =
            self.celebration.map(|frame| frame + 1).filter(|&frame| frame < CELEBRATION_FRAMES);
        Vec::new()
    }

    fn task(&self) -> Option<Task> {
        let is_wanted = self.tip_wanted || self.explains();
        (is_wanted && self.study().is_none()).then(|| Task::Study(self.series().game().clone()))
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Studied(study) => {
                self.study = Some((**study).clone());
                self.point_at_tip();
            }
            Reply::Recorded(learned) => self.learned.clone_from(learned),
            Reply::Warning(warning) => self.warnings.push(warning.clone()),
            Reply::Counted(..) => {}
        }
    }
}
