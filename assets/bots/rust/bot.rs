// A bot for tictactoe. Your part is `choose`.
//
// The protocol. On each of its turns the bot reads, a line each:
//     the opponent's last move as "row column", or "-1 -1" if the bot moves first
//     the number of legal moves
//     each legal move, as "row column"
// It answers with one line, "row column", and flushes. Both numbers count from 0 at the upper left,
// so "0 2" is the upper right, which records call c1. When only one move is offered it may be part
// of an opening, and the bot must play it. One process plays one game.
// Only moves may go to stdout, so print anything else to stderr.

use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::io;

/// A row and a column.
type Cell = (i32, i32);

/// Picks one of the legal moves. `moves` are those of both sides so far, with X's first.
fn choose(moves: &[Cell], legal: &[Cell]) -> Cell {
    eprintln!("{} moves so far, and {} to choose from", moves.len(), legal.len());
    let random = RandomState::new().hash_one(()) as usize;
    legal[random % legal.len()]
}

fn read_cell(line: String) -> Option<Cell> {
    let (row, column) = line.trim().split_once(' ')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn main() {
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let mut moves = Vec::new();
    while let Some(last) = lines.next().and_then(read_cell) {
        if last != (-1, -1) {
            moves.push(last);
        }
        let count = lines.next().and_then(|line| line.trim().parse().ok()).unwrap_or(0);
        let legal: Vec<Cell> = lines.by_ref().take(count).filter_map(read_cell).collect();
        let (row, column) = if count == 1 { legal[0] } else { choose(&moves, &legal) };
        moves.push((row, column));
        println!("{row} {column}");
    }
}
