//! The moves that the engine expects of both sides.

use std::slice;

use super::choice::search;
use super::{Analysis, Budget, Goal, Notes};
use crate::game::{Board, Cell, Position, Seed, Value};

/// The nodes for each further move, at first.
const BRIEF: u64 = 20_000;
/// To prove a win again, a search may take this many times as long as the one that first did.
const PATIENCE: u64 = 16;

/// It starts with the first of the best moves, and follows a proved win or loss to the end of the
/// game. The analysis took so many nodes.
pub fn expected_line(mut board: Board, analysis: &Analysis, nodes: u64) -> Vec<Cell> {
    let winner = match analysis.value() {
        Some(Value::Win) => Some(board.turn()),
        Some(Value::Loss) => Some(board.turn().opponent()),
        Some(Value::Draw) | None => None,
    };
    let mut line = Vec::new();
    let mut analysis = analysis.clone();
    while let Some(first) = analysis.best.iter().next() {
        let is_proved = analysis.value().is_some();
        // A guess at the winner's moves might throw the win away.
        let can_follow = analysis.line.first() == Some(&first) && (is_proved || winner.is_none());
        for &cell in if can_follow { &analysis.line[..] } else { slice::from_ref(&first) } {
            let Ok(next) = board.play(cell) else { return line };
            board = next;
            line.push(cell);
        }
        if !is_proved && winner.is_none() {
            break;
        }
        let most = if winner == Some(board.turn()) { PATIENCE * (nodes + BRIEF) } else { BRIEF };
        analysis = until_proved(board, most);
    }
    line
}

/// Searches ever longer, up to about so many nodes.
fn until_proved(board: Board, most: u64) -> Analysis {
    let mut effort = BRIEF;
    loop {
        let budget = &mut Budget::unlimited().with_effort(effort);
        let rng = &mut Seed(0).rng(0, 0);
        let analysis = search(board, Goal::OneMove, &mut Notes::default(), rng, budget);
        if analysis.value().is_some() || analysis.moves.is_empty() || effort >= most {
            return analysis;
        }
        effort *= 4;
    }
}
