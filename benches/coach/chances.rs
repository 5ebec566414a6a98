//! How well `expected` matches the results of games that the engine plays against itself.

use std::time::Duration;

use tictactoe::game::{Game, Mark, Outcome, Position, Variant};
use tictactoe::internals::{estimate, player};

const MOVE_TIME: Duration = Duration::from_millis(20);
const BANDS: usize = 5;

/// What the side to move expected in one position, and what it got.
struct Forecast {
    expected: f64,
    score: f64,
}

pub fn run(variant: Variant, games: u64) {
    let mut forecasts = Vec::from_iter((0..games).flat_map(|seed| forecasts(variant, seed)));
    // A proof is no forecast.
    forecasts.retain(|forecast| forecast.expected > 0.0 && forecast.expected < 1.0);
    println!("{variant}: {} positions of {games} games", forecasts.len());
    for band in 0..BANDS {
        let is_in_band = |it: &&Forecast| (it.expected * BANDS as f64) as usize == band;
        let within = Vec::from_iter(forecasts.iter().filter(is_in_band));
        let mean = |of: fn(&Forecast) -> f64| {
            100.0 * within.iter().map(|it| of(it)).sum::<f64>() / within.len() as f64
        };
        let [expected, scored] = [mean(|it| it.expected), mean(|it| it.score)];
        println!(
            "  {:5} positions expected {expected:2.0}%, and scored {scored:2.0}%",
            within.len()
        );
    }
}

/// `easy` makes the first few moves, so that the games differ and are not all even.
fn forecasts(variant: Variant, seed: u64) -> Vec<Forecast> {
    let mut game = Game::new(variant);
    let easy = player("easy");
    let opening = if variant == Variant::GOMOKU { 2 + seed % 5 } else { 2 + seed % 15 };
    for _ in 0..opening {
        game.play(easy(&game, seed).unwrap()).unwrap();
    }
    let mut expectations: Vec<(Mark, f64)> = Vec::new();
    while let Some((cell, expected)) = estimate(game.position(), MOVE_TIME) {
        expectations.push((game.position().turn(), expected));
        game.play(cell).unwrap();
    }
    let winner = game.position().outcome().and_then(Outcome::winner);
    let forecast = |(mark, expected)| Forecast {
        expected,
        score: winner.map_or(0.5, |winner| f64::from(u8::from(winner == mark))),
    };
    expectations.into_iter().map(forecast).collect()
}
