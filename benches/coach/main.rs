//! Puzzles, reviews, tips and chances in the big games. Name any of those to run only them; a
//! number after them is how many games or puzzles each gets.

mod chances;
mod puzzles;
mod reviews;

use std::collections::BTreeMap;
use std::time::Duration;

use tictactoe::game::{Game, Variant};
use tictactoe::internals::{player, tip_reason};

const BIG_GAMES: [Variant; 2] = [Variant::ULTIMATE, Variant::GOMOKU];

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    let count = args.iter().find_map(|arg| arg.parse().ok());
    let is_wanted = |part: &str| args.is_empty() || args.iter().any(|arg| arg == part);
    if is_wanted("puzzles") {
        puzzles::run(count.unwrap_or(100));
    }
    for variant in BIG_GAMES {
        if is_wanted("reviews") {
            reviews::run(variant, count.unwrap_or(100));
        }
        if is_wanted("tips") {
            tips(variant, count.unwrap_or(20));
        }
        if is_wanted("chances") {
            chances::run(variant, count.unwrap_or(200));
        }
    }
}

/// A whole game between two levels, the first of them X.
fn game_between(levels: [&str; 2], variant: Variant, seed: u64) -> Game {
    let mut game = Game::new(variant);
    for choose in levels.map(player).iter().cycle() {
        let Some(cell) = choose(&game, seed) else { break };
        game.play(cell).unwrap();
    }
    game
}

/// The median and the longest of some times, in seconds.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, longest] = [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64());
    format!("median {median:.3} s, longest {longest:.3} s")
}

/// The reasons of the tips at each of `easy`'s turns against `medium`.
fn tips(variant: Variant, games: u64) {
    let mut reasons = BTreeMap::new();
    for seed in 0..games {
        let mut game = game_between(["easy", "medium"], variant, seed);
        while game.undo().is_some() {
            if game.moves().len().is_multiple_of(2) {
                let reason = tip_reason(game.position(), Duration::from_millis(100));
                *reasons.entry(reason).or_insert(0) += 1;
            }
        }
    }
    let tips: u32 = reasons.values().sum();
    let without = reasons.remove(&None).unwrap_or(0);
    println!("{variant}: {} of {tips} tips have a reason", tips - without);
    for (reason, count) in reasons {
        println!("  {count:4} {}", reason.unwrap_or_default());
    }
}
