//! Where things go in a window.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::board::BoardLayout;
use crate::game::Variant;
use crate::words::IS_A_PAGE;

pub const SMALLEST: Size = Size::new(20, 10);
/// The least that a lesson needs.
const CLASSROOM: Size = Size::new(80, 24);
/// Or else this, as on a phone.
const UPRIGHT: Size = Size::new(48, 44);
/// What a frame and its padding take from a box's width.
pub const FRAME_WIDTH: u16 = 4;

/// The least that a panel needs beside the board, and under it.
const PANEL_WIDTH: u16 = 26;
const PANEL_HEIGHT: u16 = 4;
/// The size at which a panel has all its parts.
const FULL_PANEL: Size = Size::new(31, 20);
const GAP: u16 = 2;

/// Where a box goes that covers the middle of the screen, but not its footer.
pub fn overlay(size: Size, window: Size) -> Rect {
    let above_footer = Rect::new(0, 0, window.width, window.height.saturating_sub(1));
    above_footer.centered(Constraint::Length(size.width), Constraint::Length(size.height))
}

/// Parts of these heights, from the top down.
pub fn stacked<const N: usize>(heights: [u16; N], area: Rect) -> [Rect; N] {
    Layout::vertical(heights.map(Constraint::Length)).areas(area)
}

pub fn is_too_small(window: Size) -> bool {
    window.width < SMALLEST.width || window.height < SMALLEST.height
}

pub fn has_room_for_a_lesson(window: Size) -> bool {
    let holds = |least: Size| window.width >= least.width && window.height >= least.height;
    holds(CLASSROOM) || holds(UPRIGHT)
}

/// Whether a lesson's parts go one under another.
pub fn is_upright(window: Size) -> bool {
    window.width < CLASSROOM.width
}

pub fn has_header(window: Size) -> bool {
    window.height > 11
}

/// All between the header and the footer.
pub fn body(window: Size) -> Rect {
    let header = u16::from(has_header(window));
    Rect::new(0, header, window.width, window.height.saturating_sub(header + 1))
}

#[derive(Clone, Copy, Debug)]
pub struct GameLayout {
    pub board: BoardLayout,
    pub panel: Rect,
    /// All of the body that is not the panel's.
    pub stage: Rect,
}

impl GameLayout {
    /// The panel goes beside the board, unless putting it under the board gives a larger one.
    pub fn new(window: Size, variant: Variant) -> Option<Self> {
        if is_too_small(window) {
            return None;
        }
        let arrangements =
            [Self::under(body(window), variant), Self::beside(body(window), variant)];
        arrangements.into_iter().flatten().max_by_key(|layout| layout.board.area.height)
    }

    fn beside(body: Rect, variant: Variant) -> Option<Self> {
        let margin = u16::from(body.height >= FULL_PANEL.height + 2);
        let board_margin = if variant.is_three_by_three() { margin } else { 0 };
        let least = PANEL_WIDTH.max(body.width * 3 / 10);
        let room =
            Size::new(body.width.checked_sub(least + GAP + 2)?, body.height - 2 * board_margin);
        let board = BoardLayout::largest(room, variant)?;
        let Rect { width, height, .. } = board.area;

        let panel_height =
            height.max(body.height * 9 / 10).max(FULL_PANEL.height).min(body.height - 2 * margin);
        // It keeps its shape as it grows.
        let wanted = (panel_height * 3 / 2).max(FULL_PANEL.width);
        let panel_width = wanted.min(body.width - width - GAP - 2);
        let gap = GAP + ((body.width - width - panel_width - GAP) / 5).min(4);
        let left = (body.width - width - gap - panel_width).div_ceil(2);
        let top = |height: u16| body.y + (body.height - height) / 2;
        let panel = Rect::new(left + width + gap, top(panel_height), panel_width, panel_height);
        Some(Self {
            board: board.at(left, top(height)),
            panel,
            stage: Rect { width: panel.x, ..body },
        })
    }

    fn under(body: Rect, variant: Variant) -> Option<Self> {
        let margin = u16::from(body.height > 18);
        // A tall window has room for buttons, and a finger needs them thick.
        let least = match body.height {
            30.. if IS_A_PAGE => 17,
            26.. => 11,
            _ => PANEL_HEIGHT,
        };
        let room = Size::new(body.width, body.height - least - 2 * margin);
        let board = BoardLayout::largest(room, variant)?;
        let spare = room.height - board.area.height;
        let board =
            board.at((body.width - board.area.width) / 2, body.y + margin.max(spare.min(1)));

        let width = board.area.width.max(40).min(body.width);
        let top = board.area.bottom() + u16::from(margin > 0 || spare > 1);
        let panel = Rect::new((body.width - width) / 2, top, width, body.bottom() - top);
        Some(Self { board, panel, stage: Rect { height: top - body.y, ..body } })
    }
}
