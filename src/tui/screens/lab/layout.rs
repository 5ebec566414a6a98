//! Where things go in the lab.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::game::Variant;
use crate::tui::widgets::board::BoardLayout;
use crate::tui::widgets::layout::{body, has_room_for_a_lesson, is_upright};

pub const LEAST_PANEL: u16 = 31;
/// The rows that a box needs for its beads.
const LEAST_BOARD: u16 = 20;

pub struct LabLayout {
    pub steps: Rect,
    /// All that is left of the panel.
    pub stage: Rect,
    pub board: BoardLayout,
    pub caption: Rect,
    pub results: Rect,
    pub button: Rect,
}

impl LabLayout {
    pub fn new(window: Size) -> Option<Self> {
        if !has_room_for_a_lesson(window) {
            return None;
        }
        let [steps, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(body(window));
        if is_upright(window) {
            return Self::upright(steps, rest);
        }
        let least_panel = LEAST_PANEL.max(rest.width / 3);
        let room = Size::new(rest.width - least_panel - 4, rest.height - 1);
        let board = BoardLayout::largest(room, Variant::CLASSIC)?;
        let panel_width =
            (rest.width - board.area.width - 4).min(5 * rest.height / 3).max(LEAST_PANEL);
        let left = (rest.width - board.area.width - panel_width) / 3;
        let board = board.at(left.max(1), rest.y + (rest.height - board.area.height) / 2);
        let panel = Rect { x: rest.width - left.max(1) - panel_width, width: panel_width, ..rest };
        let button = if panel.height > 36 { 5 } else { 3 };
        let [caption, results, button] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Fill(1),
            Constraint::Length(button),
        ])
        .areas(panel);
        let steps = Rect { x: board.area.x, width: steps.width - board.area.x, ..steps };
        Some(Self {
            steps,
            stage: Rect { width: panel.x, ..rest },
            board,
            caption,
            results,
            button,
        })
    }

    fn upright(steps: Rect, rest: Rect) -> Option<Self> {
        let room = Size::new(rest.width, (rest.height / 2).max(LEAST_BOARD));
        let board = BoardLayout::largest(room, Variant::CLASSIC)?;
        let [stage, caption, results, button] = Layout::vertical([
            Constraint::Length(board.area.height + 1),
            Constraint::Fill(1),
            Constraint::Fill(1),
            Constraint::Length(3),
        ])
        .areas(rest);
        let board = board.at((rest.width - board.area.width) / 2, stage.y + 1);
        Some(Self { steps, stage, board, caption, results, button })
    }
}
