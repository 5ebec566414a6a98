//! Where things go in the lab.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use crate::game::Variant;
use crate::tui::widgets::board::BoardLayout;
use crate::tui::widgets::layout::FRAME_WIDTH;

pub const SMALLEST: Size = Size::new(80, 24);

pub struct LabLayout {
    /// Each of the two is a frame, and the board in it.
    pub game: (Rect, BoardLayout),
    pub matchbox: (Rect, BoardLayout),
    pub choices: Rect,
    pub status: Rect,
    pub chart: Rect,
}

impl LabLayout {
    pub fn new(window: Size) -> Option<Self> {
        if window.width < SMALLEST.width || window.height < SMALLEST.height {
            return None;
        }
        // Two rows of keys are under all this.
        let body = Rect::new(0, 1, window.width, window.height - 3);
        let [top, bottom] =
            Layout::vertical([Constraint::Fill(13), Constraint::Fill(8)]).areas(body);
        let [game, matchbox, choices] =
            Layout::horizontal([27, 31, 22].map(Constraint::Fill)).areas(top);
        let [status, chart] = Layout::horizontal([44, 36].map(Constraint::Fill)).areas(bottom);
        let framed = |frame: Rect| {
            let inner = frame.inner(Margin::new(1, 1));
            let board = BoardLayout::largest(inner.as_size(), Variant::CLASSIC)?;
            let area = inner.centered(
                Constraint::Length(board.area.width),
                Constraint::Length(board.area.height),
            );
            Some((frame, board.at(area.x, area.y)))
        };
        Some(Self { game: framed(game)?, matchbox: framed(matchbox)?, choices, status, chart })
    }

    /// Where all the boxes are shown, in place of the status and the chart.
    pub fn wall(&self) -> Rect {
        self.status.union(self.chart)
    }

    pub fn boxes_in_a_row(&self) -> usize {
        (self.wall().width - FRAME_WIDTH).into()
    }
}
