//! Which positions of the tree are shown, and where.

use ratatui::layout::{Rect, Size};

use super::Tree;
use crate::coach::tree::children;
use crate::game::Cell;
use crate::tui::widgets::little_board::CELLS;

/// No window holds a tree with more than this.
const MOST_WHOLE: usize = 300;
/// Boards grow only while so many levels still show, so that a larger window shows more.
const ENOUGH_LEVELS: u16 = 5;
const MOST_MOVES: u16 = 9;

pub struct TreeLayout {
    pub cell: Size,
    pub tiles: Vec<Tile>,
}

/// A board, with a row under it for its value.
pub struct Tile {
    pub path: Vec<Cell>,
    pub area: Rect,
}

/// A position by its level, and its middle as a share of the width.
struct Spot {
    path: Vec<Cell>,
    level: u16,
    across: f64,
}

impl Tile {
    pub fn middle(&self) -> u16 {
        self.area.x + (self.area.width - 1) / 2
    }
}

impl TreeLayout {
    pub fn new(tree: &Tree, area: Rect) -> Self {
        Self::whole(tree, area).unwrap_or_else(|| Self::along_the_trail(tree, area))
    }

    fn whole(tree: &Tree, area: Rect) -> Option<Self> {
        if tree.minimax.positions() > MOST_WHOLE {
            return None;
        }
        let mut spots = Vec::new();
        let mut endings = 0;
        spread(tree, Vec::new(), &mut endings, &mut spots);
        let levels = spots.iter().map(|spot| spot.level + 1).max()?;
        let cell = CELLS
            .into_iter()
            .find(|&cell| columns_in(area, cell) >= endings && levels_in(area, cell) >= levels)?;
        for spot in &mut spots {
            spot.across /= f64::from(endings);
        }
        Some(Self::placing(spots, levels, cell, area))
    }

    /// Each level has all the moves from one position of the level above.
    fn along_the_trail(tree: &Tree, area: Rect) -> Self {
        let wide_enough =
            Vec::from_iter(CELLS.into_iter().filter(|&cell| columns_in(area, cell) >= MOST_MOVES));
        let cell = wide_enough
            .iter()
            .find(|&&cell| levels_in(area, cell) >= ENOUGH_LEVELS)
            .or(wide_enough.iter().find(|cell| cell.height == 1));
        let cell = cell.copied().unwrap_or(CELLS[CELLS.len() - 1]);
        let abreast = usize::from(columns_in(area, cell).min(MOST_MOVES));
        let all = tree.trail.len() + 1;
        let shown = all.min(levels_in(area, cell).into());
        // What is below the chosen position shows too.
        let first = (tree.depth + 2).saturating_sub(shown).min(all - shown);
        let mut spots = Vec::new();
        for (level, depth) in (0..).zip(first..first + shown) {
            let Some(above) = depth.checked_sub(1).map(|length| &tree.trail[..length]) else {
                spots.push(Spot { path: Vec::new(), level, across: 0.5 });
                continue;
            };
            let moves = Vec::from_iter(children(tree.minimax.board_at(above)));
            // A narrow window has only the moves around the trail's.
            let own = moves.iter().position(|(cell, _)| *cell == tree.trail[above.len()]);
            let count = abreast.min(moves.len());
            let start = own.unwrap_or(0).saturating_sub(count / 2).min(moves.len() - count);
            let moves = &moves[start..][..count];
            for (place, (cell, _)) in moves.iter().enumerate() {
                let from_the_middle = place as f64 - (moves.len() - 1) as f64 / 2.0;
                spots.push(Spot {
                    path: [above, &[*cell]].concat(),
                    level,
                    across: 0.5 + from_the_middle / abreast as f64,
                });
            }
        }
        Self::placing(spots, shown as u16, cell, area)
    }

    fn placing(spots: Vec<Spot>, levels: u16, cell: Size, area: Rect) -> Self {
        let size = tile_size(cell);
        let top = area.y + (area.height + 1 - levels * (size.height + 1)) / 2;
        let tile = |Spot { path, level, across }| {
            let x = area.x + (across * f64::from(area.width) - f64::from(size.width) / 2.0) as u16;
            Tile {
                path,
                area: Rect::new(x, top + level * (size.height + 1), size.width, size.height),
            }
        };
        Self { cell, tiles: spots.into_iter().map(tile).collect() }
    }
}

/// Gives each ending a column, and puts any other position over the middle of its moves.
fn spread(tree: &Tree, path: Vec<Cell>, endings: &mut u16, spots: &mut Vec<Spot>) -> f64 {
    let mut below = Vec::new();
    for (cell, _) in children(tree.minimax.board_at(&path)) {
        below.push(spread(tree, [&path[..], &[cell]].concat(), endings, spots));
    }
    let across = match below.first().zip(below.last()) {
        Some((&first, &last)) => f64::midpoint(first, last),
        None => {
            *endings += 1;
            f64::from(*endings) - 0.5
        }
    };
    spots.push(Spot { level: path.len() as u16, path, across });
    across
}

fn tile_size(cell: Size) -> Size {
    Size::new(3 * cell.width, 3 * cell.height + 1)
}

/// Each has a column at its sides for the cursor.
fn columns_in(area: Rect, cell: Size) -> u16 {
    area.width / (tile_size(cell).width + 2)
}

/// A row of branches goes between them.
fn levels_in(area: Rect, cell: Size) -> u16 {
    (area.height + 1) / (tile_size(cell).height + 1)
}
