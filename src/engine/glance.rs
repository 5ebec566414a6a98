//! What a person sees at a glance, without looking ahead.

use super::completing_cells;
use crate::game::{Board, Cell, Cells, DIRECTIONS, Grid, Mark, Outcome, Position, Rules};

/// The moves that win or else, for a careful player, those that block.
pub fn urgent(board: Board, careful: bool) -> Option<Cells> {
    let mover = board.turn();
    match board {
        Board::Grid(grid) if grid.variant().rules() == Rules::Misere => None,
        Board::Grid(grid) => some(completing_cells(&grid, mover))
            .or_else(|| careful.then(|| some(completing_cells(&grid, mover.opponent())))?),
        Board::Ultimate(_) => some(winning_moves(board)),
    }
}

/// The moves that look sensible when nothing is urgent.
pub fn casual(board: Board, careful: bool) -> Cells {
    let (mover, legal) = (board.turn(), board.legal_moves());
    let sensible = match board {
        Board::Grid(grid) if grid.variant().rules() == Rules::Misere => {
            legal - completing_cells(&grid, mover)
        }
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
            some(safe.filter(takes_board)).unwrap_or(safe)
        }
    };
    some(sensible).unwrap_or(legal)
}

pub fn winning_moves(board: Board) -> Cells {
    let won = Some(Outcome::Win(board.turn()));
    board.legal_moves().filter(|cell| board.play(cell).is_ok_and(|next| next.outcome() == won))
}

/// The empty cells that touch a mark, or the centre of an empty board.
fn beside_marks(grid: &Grid) -> Cells {
    let steps = DIRECTIONS.into_iter().flat_map(|(right, down)| [(right, down), (-right, -down)]);
    let around = |cell: Cell| steps.clone().filter_map(move |step| cell.offset(step));
    let marks = grid.cells_of(Mark::X) | grid.cells_of(Mark::O);
    marks.iter().flat_map(around).collect::<Cells>().with(grid.variant().centre())
        & grid.legal_moves()
}

fn some(cells: Cells) -> Option<Cells> {
    (!cells.is_empty()).then_some(cells)
}
