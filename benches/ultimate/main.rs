//! Ultimate: simulations a second, and the engine against plain UCT at equal time.

mod bits;
mod uct;

use std::time::Duration;

use tictactoe::game::{Board, Game, Mark, Outcome, Position, Ultimate, Variant};
use tictactoe::internals::{analyze, player};
use uct::Uct;

const SPEED_TIME: Duration = Duration::from_millis(100);
const MOVE_TIME: Duration = Duration::from_millis(10);
const GAMES: u64 = 80;

fn ultimate(board: Board) -> Ultimate {
    let Board::Ultimate(position) = board else { panic!("not a variant of Ultimate") };
    position
}

/// The median of several searches of the empty board.
fn print_speed(name: &str, simulations: impl Fn(u64) -> u64) {
    let mut counts: Vec<u64> = (0..9).map(simulations).collect();
    counts.sort_unstable();
    let millions = counts[counts.len() / 2] as f64 / SPEED_TIME.as_secs_f64() / 1e6;
    println!("{name}: {millions:.2} million simulations a second");
}

/// The outcome of one game, in which the engine has this mark.
fn play(variant: Variant, seat: Mark, number: u64) -> Outcome {
    let engine = player(&format!("best:{}ms", MOVE_TIME.as_millis()));
    let mut game = Game::new(variant);
    loop {
        let board = game.position();
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
        // Every move of every game has a seed of its own.
        let seed = number << 8 | game.moves().len() as u64;
        let cell = if board.turn() == seat {
            engine(&game, seed).unwrap()
        } else {
            Uct::search(ultimate(board), MOVE_TIME, seed).choice()
        };
        game.play(cell).unwrap();
    }
}

fn main() {
    let empty = Board::new(Variant::ULTIMATE);
    print_speed("engine", |_| analyze(empty, SPEED_TIME).1);
    print_speed("plain UCT", |seed| Uct::search(ultimate(empty), SPEED_TIME, seed).simulations);
    for variant in [Variant::ULTIMATE, Variant::ULTIMATE_MAJORITY] {
        let mut won = 0;
        let mut drew = 0;
        let mut lost = 0;
        for (number, seat) in (0..GAMES).zip([Mark::X, Mark::O].into_iter().cycle()) {
            match play(variant, seat, number) {
                Outcome::Win(winner) if winner == seat => won += 1,
                Outcome::Win(_) => lost += 1,
                Outcome::Draw => drew += 1,
            }
        }
        let score = 50.0 * f64::from(2 * won + drew) / GAMES as f64;
        println!(
            "{variant}, {MOVE_TIME:?} a move, against plain UCT: \
             won {won}, drew {drew}, lost {lost}, score {score:.1}%"
        );
    }
}
