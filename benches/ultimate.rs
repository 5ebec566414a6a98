//! Ultimate: simulations a second, and the engine against plain UCT at equal time.

use std::time::Duration;

use tictactoe::game::{Board, Mark, Outcome, Position, Ultimate, Variant};
use tictactoe::internals::ultimate::{Choice, engine, plain_uct};

type Search = fn(Ultimate, Duration, u64) -> Choice;

const SPEED_TIME: Duration = Duration::from_millis(100);
const MOVE_TIME: Duration = Duration::from_millis(10);
const GAMES: u64 = 80;

fn ultimate(board: Board) -> Ultimate {
    let Board::Ultimate(position) = board else { panic!("not a variant of Ultimate") };
    position
}

/// The median of several searches of the empty board.
fn simulations_a_second(search: Search) -> f64 {
    let empty = ultimate(Board::new(Variant::ULTIMATE));
    let mut counts = Vec::from_iter((0..9).map(|seed| search(empty, SPEED_TIME, seed).1));
    counts.sort_unstable();
    counts[counts.len() / 2] as f64 / SPEED_TIME.as_secs_f64()
}

/// The outcome of one game, in which the engine has this mark.
fn play(variant: Variant, seat: Mark, number: u64) -> Outcome {
    let mut position = ultimate(Board::new(variant));
    let mut seed = number << 8;
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let search = if position.turn() == seat { engine } else { plain_uct };
        position = position.play(search(position, MOVE_TIME, seed).0.unwrap()).unwrap();
        seed += 1;
    }
}

fn main() {
    for (name, search) in [("engine", engine as Search), ("plain UCT", plain_uct)] {
        println!("{name}: {:.2} million simulations a second", simulations_a_second(search) / 1e6);
    }
    for variant in [Variant::ULTIMATE, Variant::ULTIMATE_MAJORITY] {
        let (mut won, mut drew, mut lost) = (0, 0, 0);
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
