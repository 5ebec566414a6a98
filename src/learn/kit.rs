//! The real matchboxes that MENACE needs, from some opening on.

use std::collections::BTreeSet;

use super::{BeadSettings, Placement, Shape, is_choice};
use crate::game::{Board, Cell, Cells, Game, Mark, Position};

#[derive(Clone, Debug)]
pub struct Kit {
    pub opening: Game,
    pub seat: Mark,
    /// By turn. Each is the way round in which it can first be met.
    pub boxes: Vec<Board>,
    pub settings: BeadSettings,
}

impl Kit {
    pub fn new(opening: Game, seat: Mark, settings: BeadSettings) -> Self {
        let mut seen = BTreeSet::new();
        let mut boards = vec![opening.position()];
        let mut visited = 0;
        while let Some(&board) = boards.get(visited) {
            visited += 1;
            for (cell, shape) in Shape::after_each_move(board) {
                if seen.insert(shape) {
                    boards.extend(board.play(cell));
                }
            }
        }
        boards.retain(|&board| board.turn() == seat && is_choice(board));
        boards.sort_by_key(|&board| (board.cells_of(seat).len(), Clues::of(board)));
        Self { opening, seat, boxes: boards, settings }
    }

    /// What all the boxes start with of one cell's colour.
    pub fn beads_of(&self, cell: Cell) -> u64 {
        let holding = self.boxes.iter().filter(|&&board| distinct_moves(board).contains(cell));
        holding.map(|&board| u64::from(self.settings.beads_a_move(board))).sum()
    }
}

/// The moves that have beads. Each of the others is a mirror image of one of these.
pub fn distinct_moves(board: Board) -> Cells {
    board.legal_moves().filter(|cell| Placement::of(board).twin(cell) == cell)
}

/// What stays the same however a board is turned, and so helps to find its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clues {
    pub centre: Option<char>,
    pub x_corners: usize,
    pub o_corners: usize,
}

impl Clues {
    pub fn of(board: Board) -> Self {
        let corners = |mark| {
            [0, 2, 6, 8]
                .iter()
                .filter(|&&it| board.mark_at(Cell::of_nine(it)) == Some(mark))
                .count()
        };
        let centre =
            board.mark_at(Cell::of_nine(4)).map(|mark| if mark == Mark::X { 'X' } else { 'O' });
        Self { centre, x_corners: corners(Mark::X), o_corners: corners(Mark::O) }
    }
}
