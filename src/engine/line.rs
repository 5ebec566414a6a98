//! The moves that the engine expects of both sides.

use std::slice;

use super::choice::search;
use super::glance::urgent;
use super::{Analysis, Budget, Goal, Notes, longest_defence, threats};
use crate::game::{Board, Cell, Cells, Position, Seed, Value};

/// The nodes for each further move, at first.
const BRIEF: u64 = 20_000;
/// The plies that a side looks ahead, where it is lost but the proof has no length.
const FORESIGHT: u8 = 12;
/// To prove a win again, a search may take this many times as long as the one that first did.
const PATIENCE: u64 = 16;

/// It starts with one of the best moves, and follows a proved win or loss to the end of the game.
/// The analysis took so many nodes.
pub fn expected_line(mut board: Board, analysis: &Analysis, first: Cell, nodes: u64) -> Vec<Cell> {
    let winner = match analysis.value() {
        Some(Value::Win) => Some(board.turn()),
        Some(Value::Loss) => Some(board.turn().opponent()),
        Some(Value::Draw) | None => None,
    };
    let length = analysis.proof(first).and_then(|proof| proof.plies);
    let mut line = Vec::new();
    let mut analysis = analysis.clone();
    let mut next = Some(first);
    while let Some(first) = next {
        let is_proved = analysis.value().is_some();
        // A guess might throw the win away, and a line that stops short is better than that.
        if !is_proved && winner == Some(board.turn()) {
            break;
        }
        let can_follow = analysis.line.first() == Some(&first) && (is_proved || winner.is_none());
        for &cell in if can_follow { &analysis.line[..] } else { slice::from_ref(&first) } {
            let Ok(after) = board.play(cell) else { return line };
            board = after;
            line.push(cell);
        }
        if !is_proved && winner.is_none() || board.outcome().is_some() {
            break;
        }
        let must_be_proved = winner == Some(board.turn()) || winner.is_some() && length.is_some();
        analysis = if must_be_proved {
            let plies = length.map(|length| length.saturating_sub(line.len() as u8));
            proved_again(board, plies, PATIENCE * (nodes + BRIEF))
        } else {
            searched(board, BRIEF)
        };
        let is_losing = winner == Some(board.turn().opponent()) && !board.variant().is_misere();
        next =
            if is_losing { sturdiest(board, analysis.best) } else { analysis.best.iter().next() };
    }
    line
}

/// Of moves that all lose, one that holds out for a while, and blocks if there is anything to block.
fn sturdiest(board: Board, moves: Cells) -> Option<Cell> {
    let budget = &mut Budget::unlimited().with_effort(BRIEF);
    let lasting = moves & longest_defence(board, FORESIGHT, budget).cells;
    let blocks = lasting & urgent(board, true).unwrap_or_default();
    blocks.iter().chain(lasting).chain(moves).next()
}

/// Searches ever longer, up to so many nodes, for a proof. If the plies left are known, it has them.
fn proved_again(board: Board, plies: Option<u8>, most: u64) -> Analysis {
    // The threat search finds quick wins, where the forcing search takes any.
    if let Board::Grid(grid) = board
        && !grid.variant().is_misere()
        && plies.is_none()
    {
        let budget = &mut Budget::unlimited().with_effort(BRIEF);
        let rng = &mut Seed(0).rng(0, 0);
        let quick =
            threats::analyze(&grid, grid.legal_moves(), Goal::OneMove, &mut None, rng, budget);
        if quick.value() == Some(Value::Win) {
            return quick;
        }
    }
    let mut effort = BRIEF;
    loop {
        let analysis = searched(board, effort);
        let proof = analysis.best.iter().next().and_then(|cell| analysis.proof(cell));
        let has_length = plies.is_none() || proof.and_then(|proof| proof.plies) == plies;
        if analysis.value().is_some() && has_length || effort == most {
            return analysis;
        }
        effort = most.min(4 * effort);
    }
}

fn searched(board: Board, effort: u64) -> Analysis {
    let budget = &mut Budget::unlimited().with_effort(effort);
    search(board, Goal::OneMove, &mut Notes::default(), &mut Seed(0).rng(0, 0), budget)
}
