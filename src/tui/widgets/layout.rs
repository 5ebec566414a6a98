//! Where things go in a window. Drawing and mouse hits both read it.

use ratatui::layout::{Constraint, Rect, Size};

use super::board::BoardLayout;
use crate::game::Variant;

pub const SMALLEST: Size = Size::new(20, 10);
/// What a frame and its padding take from a box's width.
pub const FRAME_WIDTH: u16 = 4;
pub const FRAMED_PANEL_HEIGHT: u16 = 11;

/// The least that a panel needs beside the board, and under it.
const PANEL_WIDTH: u16 = 26;
const PANEL_HEIGHT: u16 = 4;
const GAP: u16 = 2;

/// Where a box goes that covers the middle of the screen, but not its footer.
pub fn overlay(size: Size, window: Size) -> Rect {
    let above_footer = Rect::new(0, 0, window.width, window.height.saturating_sub(1));
    above_footer.centered(Constraint::Length(size.width), Constraint::Length(size.height))
}

pub fn is_too_small(window: Size) -> bool {
    window.width < SMALLEST.width || window.height < SMALLEST.height
}

#[derive(Clone, Copy, Debug)]
pub struct GameLayout {
    /// Empty in a low window.
    pub title: Rect,
    pub board: BoardLayout,
    pub panel: Rect,
}

impl GameLayout {
    /// The panel goes beside the board, unless putting it under the board gives a larger one.
    pub fn new(window: Size, variant: Variant) -> Option<Self> {
        if is_too_small(window) {
            return None;
        }
        let title_height = u16::from(window.height > 11);
        let body = Rect::new(0, title_height, window.width, window.height - title_height - 1);
        let arrangements = [under(body, variant), beside(body, variant)];
        let (board, panel) =
            arrangements.into_iter().flatten().max_by_key(|(board, _)| board.area.height)?;
        let left = board.area.x.min(panel.x);
        Some(Self {
            title: Rect::new(
                left,
                board.area.y.min(panel.y).saturating_sub(2),
                window.width - left,
                title_height,
            ),
            board,
            panel,
        })
    }
}

fn beside(body: Rect, variant: Variant) -> Option<(BoardLayout, Rect)> {
    let margin = u16::from(body.height > 14 && variant.is_three_by_three());
    let room = Size::new(body.width.checked_sub(PANEL_WIDTH + GAP + 2)?, body.height - 2 * margin);
    let board = BoardLayout::largest(room, variant)?;
    let Rect { width, height, .. } = board.area;

    let panel_width = (body.width - width - GAP - 2).min(31.max(body.width / 5));
    let panel_height = (height + 2).max(22).min(body.height);
    let left = (body.width - width - GAP - panel_width).div_ceil(2);
    let top = |height: u16| body.y + (body.height - height) / 2;
    let panel = Rect::new(left + width + GAP, top(panel_height), panel_width, panel_height);
    Some((board.at(left, top(height)), panel))
}

fn under(body: Rect, variant: Variant) -> Option<(BoardLayout, Rect)> {
    let margin = u16::from(body.height > 18);
    let room = Size::new(body.width, body.height - PANEL_HEIGHT - 2 * margin);
    let board = BoardLayout::largest(room, variant)?;
    let spare = room.height - board.area.height;
    // Rows too few for the framed panel are shared out above and under the board.
    let margin = if spare + PANEL_HEIGHT < FRAMED_PANEL_HEIGHT {
        margin.max(spare.div_ceil(3))
    } else {
        margin
    };
    let board = board.at((body.width - board.area.width) / 2, body.y + margin);

    let width = board.area.width.max(40).min(body.width);
    let top = board.area.bottom() + u16::from(margin > 0 && spare != 1);
    Some((board, Rect::new((body.width - width) / 2, top, width, body.bottom() - top)))
}
