//! A puzzle played out, with the best moves on both sides.

use super::Kind;
use crate::coach::Reason;
use crate::engine::{Budget, longest_defence, quickest_attack};
use crate::game::{Board, Cell, Game, Outcome, Position};

/// From this move to a win within so many plies, unless the search can't prove one.
pub fn winning_line(
    start: Board,
    first: Cell,
    plies: u8,
    budget: &mut Budget,
) -> Option<Vec<Cell>> {
    let mut line = vec![first];
    let mut board = start.play(first).ok()?;
    while board.outcome().is_none() {
        let left = plies.checked_sub(line.len() as u8)?;
        let cell = if board.turn() == start.turn() {
            Reason::weightiest(board, quickest_attack(board, left, budget)?.cells)?
        } else {
            let defence = longest_defence(board, left, budget);
            if !defence.is_lost {
                return None;
            }
            Reason::sturdiest(board, defence.cells)?
        };
        board = board.play(cell).ok()?;
        line.push(cell);
    }
    (board.outcome() == Some(Outcome::Win(start.turn()))).then_some(line)
}

/// The first mover's moves of a line, each with its position.
pub fn own_steps(start: Board, line: &[Cell]) -> impl Iterator<Item = (Board, Cell)> {
    let steps = line.iter().scan(start, |board, &cell| {
        let before = *board;
        *board = before.play(cell).ok()?;
        Some((before, cell))
    });
    steps.step_by(2)
}

/// Plays the quickest win, or else the move that holds out longest, unless the game is over.
pub fn play_best(game: &mut Game) -> bool {
    best_move(game.position()).is_some_and(|cell| game.play(cell).is_ok())
}

fn best_move(board: Board) -> Option<Cell> {
    if board.outcome().is_some() {
        return None;
    }
    let budget = &mut Budget::unlimited();
    match quickest_attack(board, Kind::Plan.most_plies(), budget) {
        Some(attack) => Reason::weightiest(board, attack.cells),
        None => Reason::sturdiest(
            board,
            longest_defence(board, Kind::Defend.most_plies(), budget).cells,
        ),
    }
}
