//! Where a person is pointing. It is the interface's state, not the game's.

use crate::game::{Board, Cell, IllegalMove, Position, Ultimate, Variant};
use crate::tui::keys::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub cell: Cell,
    /// On a free move of Ultimate, the board that a first number has chosen.
    picked_board: Option<Cell>,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, picked_board: None }
    }

    pub fn at_start(position: Board) -> Self {
        let mut cursor = Self::at(position.variant().centre());
        cursor.follow(position);
        cursor
    }

    pub fn go(&mut self, direction: Direction, variant: Variant) {
        let columns = variant.columns();
        let rows = variant.rows();
        let (right, down) = match direction {
            Direction::Left => (columns - 1, 0),
            Direction::Right => (1, 0),
            Direction::Up => (0, rows - 1),
            Direction::Down => (0, 1),
        };
        *self = Self::at(Cell::at(
            (self.cell.column() + right) % columns,
            (self.cell.row() + down) % rows,
        ));
    }

    /// Keeps the cursor on a position that has changed, and in Ultimate takes it to a legal move.
    pub fn follow(&mut self, position: Board) {
        let variant = position.variant();
        *self = Self::at(if variant.contains(self.cell) { self.cell } else { variant.centre() });
        if let Some(board) = self.numbered_board(position) {
            self.enter(board, position);
        } else if variant.is_ultimate() && position.play(self.cell).is_err() {
            self.cell = position
                .legal_moves()
                .iter()
                .min_by_key(|&cell| distance(cell, self.cell))
                .unwrap_or(self.cell);
        }
    }

    /// The small board of Ultimate whose cells the number keys play.
    pub fn numbered_board(&self, position: Board) -> Option<Cell> {
        position.forced_board().or(self.picked_board)
    }

    /// The cell that a number key means, or none yet if it has chosen a board.
    pub fn number(&mut self, place: Cell, position: Board) -> Result<Option<Cell>, IllegalMove> {
        match (position, self.numbered_board(position)) {
            (Board::Grid(_), _) => Ok(Some(place)),
            (_, Some(board)) => Ok(Some(Ultimate::join(board, place))),
            (Board::Ultimate(ultimate), None) if ultimate.board_outcome(place).is_some() => {
                Err(IllegalMove::ClosedBoard)
            }
            (_, None) => {
                self.enter(place, position);
                self.picked_board = Some(place);
                Ok(None)
            }
        }
    }

    pub fn destination(&self, position: Board) -> Destination {
        match position.play(self.cell) {
            Ok(Board::Ultimate(next)) if next.outcome().is_none() => {
                next.forced_board().map_or(Destination::AnyBoard, Destination::Board)
            }
            _ => Destination::Nowhere,
        }
    }

    fn enter(&mut self, board: Cell, position: Board) {
        let free = position.legal_moves().filter(|cell| Ultimate::split(cell).0 == board);
        let centre = Ultimate::join(board, Variant::CLASSIC.centre());
        self.cell =
            if free.contains(centre) { centre } else { free.iter().next().unwrap_or(centre) };
    }
}

/// Where a move of Ultimate would send the other player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Board(Cell),
    AnyBoard,
    /// The move is illegal, or ends the game.
    Nowhere,
}

fn distance(a: Cell, b: Cell) -> u8 {
    a.column().abs_diff(b.column()) + a.row().abs_diff(b.row())
}
