//! The state of the playing screen, which also shows replays.

use std::time::Duration;

use super::cursor::Cursor;
use super::keymap::{Action, Direction};
use super::task::{Duty, Study, Think};
use crate::coach::{Mistake, Tip};
use crate::game::{Cell, Game, IllegalMove, Mark, Outcome, Seed};
use crate::learn::Change;
use crate::players::Player;
use crate::record::{Forfeit, Record};
use crate::sitting::{NoMoveTo, Progress, Series, Setup};
use crate::words::{Numbering, sentence};

const CELEBRATION_FRAMES: u8 = 12;
const FRAME: Duration = Duration::from_millis(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub series: Series,
    pub cursor: Cursor,
    /// Why the last key did nothing.
    pub notice: Option<String>,
    /// Troubles with files. Unlike a notice, they outlast a computer's move.
    pub warnings: Vec<String>,
    /// What the learners have made of the game that has just ended.
    pub learned: Vec<Change>,
    /// The frame that a win's confetti has reached.
    pub celebration: Option<u8>,
    pub analysing: bool,
    /// The saved series that was found at the start.
    pub offer: Option<Series>,
    /// The record that is shown, if this is a replay.
    pub replay: Option<Record>,
    /// The number of the game on offer once it is taken up. It must not be finished twice.
    continued: Option<u32>,
    tip_wanted: bool,
    study: Option<Study>,
    numbering: Numbering,
}

impl Play {
    pub fn new(series: Series, numbering: Numbering) -> Self {
        let mut cursor = Cursor::at(series.game.variant().centre());
        cursor.follow(series.game.position());
        Self {
            cursor,
            series,
            notice: None,
            warnings: Vec::new(),
            learned: Vec::new(),
            celebration: None,
            analysing: false,
            offer: None,
            replay: None,
            continued: None,
            tip_wanted: false,
            study: None,
            numbering,
        }
    }

    pub fn offering(self, offer: Option<Series>) -> Self {
        Self { offer, ..self }
    }

    pub fn warning(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    pub fn replaying(record: Record) -> Self {
        let mut series =
            Series { game: record.game.clone(), ..Series::new(Setup::default(), Seed(0)) };
        Mark::BOTH
            .into_iter()
            .for_each(|mark| series.seats[mark].name.clone_from(&record.sides[mark].name));
        while series.game.undo().is_some() {}
        let mut play = Self { replay: Some(record), ..Self::new(series, Numbering::Reading) };
        play.show_recorded_forfeit();
        play
    }

    pub fn tick(&self) -> Option<Duration> {
        self.celebration.map(|_| FRAME)
    }

    pub fn animate(&mut self) {
        self.celebration =
            self.celebration.map(|frame| frame + 1).filter(|&frame| frame < CELEBRATION_FRAMES);
    }

    pub fn is_computers_turn(&self) -> bool {
        self.series.to_move().is_some_and(|seat| !seat.player.is_person())
    }

    pub fn wanted_move(&self) -> Option<Think> {
        let player = &self.series.to_move().filter(|_| self.is_computers_turn())?.player;
        Some(Think {
            player: player.clone(),
            game: self.series.game.clone(),
            dice: self.series.dice(),
        })
    }

    pub fn duty(&self) -> Option<Duty> {
        let rest = (!self.series.is_under_way()).then_some(Duty::Rest);
        self.wanted_move().map(|task| Duty::Think(Box::new(task))).or(rest)
    }

    pub fn wanted_study(&self) -> Option<Game> {
        let wanted = self.tip_wanted || self.explains();
        (wanted && self.study().is_none()).then(|| self.series.game.clone())
    }

    /// Whether to point out mistakes. A person who lost sees theirs only on asking.
    pub fn explains(&self) -> bool {
        let loser = self.series.outcome().and_then(Outcome::winner).map(Mark::opponent);
        // A learner says what it learned instead.
        let is_engine = |mark: Mark| {
            !matches!(self.series.seats[mark].player, Player::Human(_) | Player::Learner(_))
        };
        self.analysing || (loser.is_some_and(is_engine) && self.series.forfeit.is_none())
    }

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| study.game == self.series.game)
    }

    pub fn tip(&self) -> Option<Tip> {
        Tip::new(self.series.game.position(), &self.study().filter(|_| self.tip_wanted)?.analysis)
    }

    /// The move that decided a finished game or, in a replay, the one just shown if it was a mistake.
    pub fn mistake(&self) -> Option<&Mistake> {
        let review = &self.study().filter(|_| self.explains())?.review;
        match self.series.outcome() {
            Some(outcome) => review.turning_point(outcome),
            None => review
                .at(self.series.game.moves().len().checked_sub(1)?)
                .filter(|_| self.replay.is_some()),
        }
    }

    pub fn take_study(&mut self, study: Study) {
        self.study = Some(study);
        self.point_at_tip();
    }

    pub fn take_reply(&mut self, task: &Think, answer: Result<Cell, Forfeit>) -> Option<Progress> {
        if self.wanted_move().as_ref() != Some(task) {
            return None;
        }
        let progress = self.play(answer).ok()?;
        // A computer's opening move is no reason to replace the saved game.
        let is_opening = self.series.game.moves().len() == 1 && progress == Progress::Moved;
        (self.offer.is_none() || !is_opening).then_some(progress)
    }

    /// Does what a key asks, and says whether there is something to save.
    pub fn act(&mut self, action: Action) -> Option<Progress> {
        self.celebration = None;
        // A notice outlasts the cursor's moves, which then stay cheap to draw.
        if !matches!(action, Action::Go(_)) {
            self.hush();
        }
        match action {
            Action::Analyse => self.analysing = !self.analysing,
            _ if self.replay.is_some() => self.step_replay(action),
            Action::Number(number) => {
                let (place, position) =
                    (self.numbering.place(number)?, self.series.game.position());
                match self.why_no_move().map_or_else(|| self.cursor.number(place, position), Err) {
                    Ok(cell) => return self.try_move(cell?),
                    Err(reason) => self.notice = Some(reason),
                }
            }
            Action::Close => self.cursor = Cursor::at(self.cursor.cell),
            Action::Select => return self.try_move(self.cursor.cell),
            Action::Undo => return self.travel(Series::undo),
            Action::Redo => return self.travel(Series::redo),
            Action::Go(direction) => self.cursor.go(direction, self.series.game.variant()),
            Action::Restart => self.start_again(Series::restart),
            Action::Swap => self.start_again(Series::swap_sides),
            Action::Continue => return self.take_offer(),
            Action::Tip => {
                self.notice = self.why_no_move();
                self.tip_wanted = self.notice.is_none();
                self.point_at_tip();
            }
            _ => {}
        }
        None
    }

    pub fn try_move(&mut self, cell: Cell) -> Option<Progress> {
        if self.replay.is_some() {
            return None;
        }
        let aimed = std::mem::replace(&mut self.cursor, Cursor::at(cell));
        let played = match self.why_no_move() {
            Some(reason) => Err(reason),
            None => self.play(Ok(cell)).map_err(|reason| match reason {
                IllegalMove::Taken => format!("{} Pick an empty one.", sentence(reason)),
                _ => sentence(reason),
            }),
        };
        self.hush();
        self.notice = played.clone().err();
        if played.is_err() {
            self.cursor = aimed;
        }
        played.ok()
    }

    pub fn start_again(&mut self, how: impl FnOnce(&mut Series)) {
        how(&mut self.series);
        self.cursor = Cursor::at(self.series.game.variant().centre());
        self.cursor.follow(self.series.game.position());
        (self.tip_wanted, self.celebration) = (false, None);
        self.hush();
    }

    fn hush(&mut self) {
        (self.notice, self.warnings) = (None, Vec::new());
    }

    fn why_no_move(&self) -> Option<String> {
        match self.series.to_move() {
            None => Some(format!("{} Press r for another.", sentence(IllegalMove::GameOver))),
            Some(seat) => {
                self.is_computers_turn().then(|| format!("Wait for {} to move.", seat.name))
            }
        }
    }

    fn play(&mut self, answer: Result<Cell, Forfeit>) -> Result<Progress, IllegalMove> {
        let progress = self.series.take_answer(answer)?;
        self.cursor.follow(self.series.game.position());
        (self.tip_wanted, self.notice) = (false, None);
        self.learned.clear();
        self.celebration = self
            .series
            .outcome()
            .and_then(Outcome::winner)
            .filter(|_| !self.series.computer_beat_person())
            .map(|_| 0);
        if self.continued == Some(self.series.number) && progress == Progress::Scored {
            self.offer = None;
        }
        Ok(progress)
    }

    fn travel(&mut self, step: fn(&mut Series) -> Result<(), NoMoveTo>) -> Option<Progress> {
        self.tip_wanted = false;
        self.notice = step(&mut self.series).err().map(|refusal| refusal.to_string());
        self.cursor.follow(self.series.game.position());
        self.notice.is_none().then_some(Progress::Moved)
    }

    fn take_offer(&mut self) -> Option<Progress> {
        let Some(saved) = self.offer.clone() else {
            self.notice = Some("There is no saved game to continue.".into());
            return None;
        };
        if self.continued == Some(self.series.number) && self.series.seed == saved.seed {
            self.notice = Some("This is the saved game.".into());
            return None;
        }
        self.start_again(|series| series.replace(saved));
        self.continued = Some(self.series.number);
        Some(Progress::Moved)
    }

    fn point_at_tip(&mut self) {
        self.cursor = self.tip().map_or(self.cursor, |tip| Cursor::at(tip.cell));
    }

    fn step_replay(&mut self, action: Action) {
        let game = &mut self.series.game;
        match action {
            Action::Go(Direction::Right | Direction::Down) | Action::Select | Action::Redo => {
                _ = game.redo()
            }
            Action::Go(Direction::Left | Direction::Up) | Action::Undo => _ = game.undo(),
            Action::Restart => while game.undo().is_some() {},
            Action::End => while game.redo().is_some() {},
            _ => {}
        }
        self.show_recorded_forfeit();
    }

    fn show_recorded_forfeit(&mut self) {
        let record = self.replay.as_ref().filter(|_| self.series.game.undone().is_empty());
        self.series.forfeit =
            record.and_then(|it| Some((it.result?.winner()?.opponent(), it.forfeit.clone()?)));
    }
}
