//! Reviews of games that `easy` loses to `hard`: how long they take, and whether they are right.

use std::thread;
use std::time::{Duration, Instant};

use tictactoe::game::{Board, Cell, Game, Mark, Outcome, Position, Variant};
use tictactoe::internals::{estimate, turning_point};

use crate::{game_between, spread};

/// The judge's time for the position after each of the two moves.
const LONG_SEARCH: Duration = Duration::from_secs(2);
/// Where the two are closer than this, the judge can't tell them apart.
const MARGIN: f64 = 0.02;

pub fn run(variant: Variant, games: u64) {
    let mut times = Vec::new();
    let mut gains = Vec::new();
    for mut game in (0..).filter_map(|seed| lost_game(variant, seed)).take(games as usize) {
        let start = Instant::now();
        let found = turning_point(&game);
        times.push(start.elapsed());
        if let Some((ply, better)) = found {
            let played = game.moves()[ply];
            while game.moves().len() > ply {
                game.undo();
            }
            gains.push(gain(game.position(), played, better));
        }
    }
    let better = gains.iter().filter(|&&gain| gain >= MARGIN).count();
    let worse = gains.iter().filter(|&&gain| gain <= -MARGIN).count();
    println!("{variant}: reviews took {}", spread(times));
    println!("  {} of {games} games have a turning point", gains.len());
    println!(
        "  the better move is better in {better}, worse in {worse}, and too close to judge in {}",
        gains.len() - better - worse
    );
}

/// Seats alternate.
fn lost_game(variant: Variant, seed: u64) -> Option<Game> {
    let (levels, winner) = if seed.is_multiple_of(2) {
        (["easy", "hard"], Mark::O)
    } else {
        (["hard", "easy"], Mark::X)
    };
    let game = game_between(levels, variant, seed);
    (game.position().outcome() == Some(Outcome::Win(winner))).then_some(game)
}

/// How much more the mover can expect from the better move, by a long search after each.
fn gain(board: Board, played: Cell, better: Cell) -> f64 {
    let worth = |cell| {
        let after = board.play(cell).unwrap();
        match after.outcome() {
            Some(Outcome::Win(winner)) => f64::from(u8::from(winner == board.turn())),
            Some(Outcome::Draw) => 0.5,
            None => 1.0 - estimate(after, LONG_SEARCH).unwrap().1,
        }
    };
    thread::scope(|scope| {
        let of_played = scope.spawn(|| worth(played));
        worth(better) - of_played.join().unwrap()
    })
}
