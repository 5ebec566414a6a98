//! The state of the playing screen.

use std::time::Duration;

use super::keymap::{Action, Direction};
use crate::game::{Cell, IllegalMove, Outcome, Position};
use crate::notation::Numbering;
use crate::series::Series;

const CELEBRATION_FRAMES: u8 = 12;
const FRAME: Duration = Duration::from_millis(60);

/// Why the last key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(IllegalMove),
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub series: Series,
    pub cursor: Cell,
    pub notice: Option<Notice>,
    /// The frame that a win's confetti has reached.
    pub celebration: Option<u8>,
    numbering: Numbering,
}

impl Play {
    pub fn new(series: Series, numbering: Numbering) -> Self {
        let cursor = series.game().variant().centre();
        Self { series, cursor, notice: None, celebration: None, numbering }
    }

    pub fn tick(&self) -> Option<Duration> {
        self.celebration.map(|_| FRAME)
    }

    pub fn animate(&mut self) {
        self.celebration =
            self.celebration.map(|frame| frame + 1).filter(|&frame| frame < CELEBRATION_FRAMES);
    }

    pub fn act(&mut self, action: Action) {
        (self.notice, self.celebration) = (None, None);
        match action {
            Action::Number(number) => {
                self.numbering.place(number).into_iter().for_each(|cell| self.try_move(cell))
            }
            Action::Select => self.try_move(self.cursor),
            Action::Go(direction) => self.move_cursor(direction),
            Action::Restart => self.start_again(Series::restart),
            Action::Swap => self.start_again(Series::swap_sides),
            Action::Undo => self.notice = (!self.series.undo()).then_some(Notice::NothingToUndo),
            Action::Redo => self.notice = (!self.series.redo()).then_some(Notice::NothingToRedo),
            _ => {}
        }
    }

    pub fn try_move(&mut self, cell: Cell) {
        self.notice = self.series.play(cell).err().map(Notice::Refused);
        if self.notice.is_none() {
            self.cursor = cell;
            let outcome = self.series.game().position().outcome();
            self.celebration = outcome.and_then(Outcome::winner).map(|_| 0);
        }
    }

    fn start_again(&mut self, how: fn(&mut Series)) {
        how(&mut self.series);
        self.cursor = self.series.game().variant().centre();
    }

    fn move_cursor(&mut self, direction: Direction) {
        let variant = self.series.game().variant();
        let (columns, rows) = (variant.columns(), variant.rows());
        let (right, down) = match direction {
            Direction::Left => (columns - 1, 0),
            Direction::Right => (1, 0),
            Direction::Up => (0, rows - 1),
            Direction::Down => (0, 1),
        };
        self.cursor =
            Cell::at((self.cursor.column() + right) % columns, (self.cursor.row() + down) % rows);
    }
}
