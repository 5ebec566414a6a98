//! Where the little boards go.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use crate::tui::widgets::layout::{body, has_room_for_a_lesson, is_upright};
use crate::tui::widgets::little_board::CELLS;

/// A larger window makes them larger, as long as this many still show.
const ENOUGH: usize = 32;
/// A number of beads needs this many columns.
const LEAST_CELL: Size = Size::new(3, 1);
const BUTTON_WIDTH: u16 = 36;

pub struct Wall {
    pub tabs: Rect,
    pub area: Rect,
    pub words: Rect,
    pub button: Rect,
    pub cell: Size,
    pub columns: usize,
    rows: usize,
}

impl Wall {
    pub fn new(window: Size, boxes: usize) -> Option<Self> {
        if !has_room_for_a_lesson(window) {
            return None;
        }
        let words = if is_upright(window) { 7 } else { 4 };
        let [tabs, area, words, button] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(words),
            Constraint::Length(if window.height > 24 { 3 } else { 1 }),
        ])
        .areas(body(window));
        let button = button.centered_horizontally(Constraint::Max(BUTTON_WIDTH));
        let with_cell = |cell: Size| {
            let tile = tile_size(cell);
            let columns = usize::from(area.width / tile.width).min(boxes);
            Self {
                tabs,
                area,
                words,
                button,
                cell,
                columns,
                rows: (area.height / tile.height).into(),
            }
        };
        let holds_enough = |wall: &Self| wall.on_a_page() >= boxes.min(ENOUGH);
        let mut walls =
            CELLS.into_iter().filter(|cell| cell.width >= LEAST_CELL.width).map(with_cell);
        Some(walls.find(holds_enough).unwrap_or(with_cell(LEAST_CELL)))
    }

    pub fn on_a_page(&self) -> usize {
        self.columns * self.rows
    }

    /// The places among so many boxes that are on the page with the chosen one, each with its frame.
    pub fn page(&self, chosen: usize, boxes: usize) -> impl Iterator<Item = (usize, Rect)> {
        let tile = tile_size(self.cell);
        let on_a_page = self.on_a_page();
        let first = chosen - chosen % on_a_page;
        let rows = self.rows.min(boxes.div_ceil(self.columns)) as u16;
        let used = self.area.centered(
            Constraint::Length(self.columns as u16 * tile.width),
            Constraint::Length(rows * tile.height),
        );
        (first..boxes.min(first + on_a_page)).map(move |place| {
            let column = ((place - first) % self.columns) as u16;
            let row = ((place - first) / self.columns) as u16;
            let x = used.x + column * tile.width;
            let y = used.y + row * tile.height;
            (place, Rect::new(x, y, tile.width, tile.height))
        })
    }
}

/// With a frame, and a blank column inside each side of that.
fn tile_size(cell: Size) -> Size {
    Size::new(3 * cell.width + 4, 3 * cell.height + 2)
}
