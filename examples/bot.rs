//! A bot on the library alone, over the CodinGame protocol. It takes a win, and gives none away.
//!
//! The protocol doesn't name the game, so that is the bot's argument:
//!
//! ```sh
//! cargo build --example bot
//! tictactoe check-bot "cmd:target/debug/examples/bot gomoku" --variant gomoku
//! ```

use std::error::Error;
use std::{env, io};

use tictactoe::game::{Board, Cell, Game, Outcome, Position, Variant};

/// How good a move looks, worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Loses,
    LetsThemWin,
    Safe,
    Wins,
}

fn merit(board: Board, cell: Cell) -> Merit {
    let me = board.turn();
    let Ok(after) = board.play(cell) else { return Merit::Loses };
    match after.outcome() {
        Some(Outcome::Win(winner)) if winner == me => Merit::Wins,
        Some(Outcome::Win(_)) => Merit::Loses,
        None if can_win_at_once(after) => Merit::LetsThemWin,
        None | Some(Outcome::Draw) => Merit::Safe,
    }
}

fn can_win_at_once(board: Board) -> bool {
    let won = Some(Outcome::Win(board.turn()));
    board.legal_moves().iter().flat_map(|cell| board.play(cell)).any(|it| it.outcome() == won)
}

/// A cell from `row column`. The `-1 -1` that opens a game is none.
fn parse_cell(text: &str) -> Option<Cell> {
    let (row, column) = text.trim().split_once(' ')?;
    Cell::new(column.parse().ok()?, row.parse().ok()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let variant = match env::args().nth(1) {
        Some(name) => name.parse()?,
        None => Variant::CLASSIC,
    };
    let mut game = Game::new(variant);
    let mut input = io::stdin().lines().map_while(Result::ok);
    while let Some(last_move) = input.next() {
        if let Some(cell) = parse_cell(&last_move) {
            game.play(cell)?;
        }
        // The referee lists the moves, and lists only one when it asks for an opening.
        let count = input.next().ok_or("no count of moves")?.trim().parse()?;
        let offered = input.by_ref().take(count).filter_map(|text| parse_cell(&text));
        let cell = offered.max_by_key(|&cell| merit(game.position(), cell)).ok_or("no move")?;
        game.play(cell)?;
        println!("{} {}", cell.row(), cell.column());
    }
    Ok(())
}
