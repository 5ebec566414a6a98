//! What a person sees at a glance, without looking ahead.

use super::completing_cells;
use crate::game::{Board, Cells, DIRECTIONS, Grid, Mark, Outcome, Position};

/// The moves that win or else, for a careful player, those that block.
pub fn urgent(board: Board, careful: bool) -> Option<Cells> {
    let Board::Grid(grid) = board else { return unless_empty(winning_moves(board)) };
    if grid.variant().is_misere() {
        return None;
    }
    let wins = completing_cells(&grid, grid.turn());
    if wins.is_empty() && careful {
        return unless_empty(completing_cells(&grid, grid.turn().opponent()));
    }
    unless_empty(wins)
}

/// The moves that look sensible when nothing is urgent.
pub fn casual(board: Board, careful: bool) -> Cells {
    let mover = board.turn();
    let legal = board.legal_moves();
    let sensible = match board {
        Board::Grid(grid) if grid.variant().is_misere() => legal - completing_cells(&grid, mover),
        Board::Grid(grid) if grid.variant().is_three_by_three() => legal,
        Board::Grid(grid) => beside_marks(&grid),
        Board::Ultimate(position) => {
            let safe = legal.filter(|cell| {
                !careful || board.play(cell).is_ok_and(|next| winning_moves(next).is_empty())
            });
            let takes_board = |cell| {
                position
                    .play(cell)
                    .is_ok_and(|next| next.boards_won_by(mover) != position.boards_won_by(mover))
            };
            unless_empty(safe.filter(takes_board)).unwrap_or(safe)
        }
    };
    unless_empty(sensible).unwrap_or(legal)
}

pub fn winning_moves(board: Board) -> Cells {
    let won = Some(Outcome::Win(board.turn()));
    board.legal_moves().filter(|cell| board.play(cell).is_ok_and(|next| next.outcome() == won))
}

/// The empty cells that touch a mark, and the centre if it is empty.
fn beside_marks(grid: &Grid) -> Cells {
    let mut near = Cells::default().with(grid.variant().centre());
    for cell in grid.cells_of(Mark::X) | grid.cells_of(Mark::O) {
        for (right, down) in DIRECTIONS {
            for step in [(right, down), (-right, -down)] {
                if let Some(neighbour) = cell.offset(step) {
                    near.insert(neighbour);
                }
            }
        }
    }
    near & grid.legal_moves()
}

fn unless_empty(cells: Cells) -> Option<Cells> {
    if cells.is_empty() { None } else { Some(cells) }
}
