//! The panel has one place for all the games, so that a click can go from one to the next.

use ratatui::layout::{Constraint, Margin, Rect, Size};

use crate::coach::puzzle::GAMES;
use crate::game::Variant;
use crate::tui::widgets::board::BoardLayout;
use crate::tui::widgets::layout::{GameLayout, body};

/// The rows that the panel needs for its words and the whole path.
const PANEL_HEIGHT: u16 = 22;

pub fn of(window: Size, variant: Variant) -> Option<GameLayout> {
    let own = GameLayout::new(window, variant)?;
    let all = GAMES.iter().filter_map(|&game| GameLayout::new(window, game));
    let Some(mut shared) = all.max_by_key(|it| (it.panel.x, it.panel.y)) else { return Some(own) };
    let is_beside = shared.panel.x >= shared.stage.right();
    let room = shared
        .stage
        .inner(Margin::new(u16::from(is_beside), u16::from(variant.is_three_by_three())));
    let Some(board) = BoardLayout::largest(room.as_size(), variant) else { return Some(own) };
    let Rect { width, height, .. } = board.area;
    let place = room.centered(Constraint::Length(width), Constraint::Length(height));
    shared.board = board.at(place.x, place.y);
    if is_beside && shared.panel.height < PANEL_HEIGHT {
        let rows = body(window).centered_vertically(Constraint::Length(PANEL_HEIGHT));
        shared.panel = Rect { y: rows.y, height: rows.height, ..shared.panel };
    }
    Some(shared)
}
