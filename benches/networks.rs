//! The searches that use a network, with this machine's vector instructions and without any.

use std::time::Instant;

use fearless_simd::Level;
use tictactoe::game::{Board, Game, Position, Variant};
use tictactoe::internals::{player, search_on};

const EFFORT: u64 = 30_000;
const GAMES: u64 = 4;

/// Positions from the first moves of some games between two `medium` players.
fn positions(variant: Variant) -> Vec<Board> {
    let medium = player("medium");
    let mut positions = Vec::new();
    for seed in 0..GAMES {
        let mut game = Game::new(variant);
        while game.moves().len() < 30 && game.position().outcome().is_none() {
            positions.push(game.position());
            game.play(medium(&game, seed).unwrap()).unwrap();
        }
    }
    positions
}

fn main() {
    for variant in [Variant::ULTIMATE_MAJORITY, Variant::GOMOKU] {
        let mut seconds = [0.0; 2];
        let mut nodes = 0;
        for board in positions(variant) {
            let [vector, scalar] = [0, 1].map(|path| {
                let start = Instant::now();
                let found = search_on([Level::new(), Level::fallback()][path], board, EFFORT);
                seconds[path] += start.elapsed().as_secs_f64();
                found
            });
            assert_eq!(vector, scalar, "{board}");
            nodes += vector.1;
        }
        let [vector, scalar] = seconds.map(|seconds| nodes as f64 / seconds / 1e6);
        println!(
            "{variant}: {vector:.2} million nodes a second with vectors, {scalar:.2} without: {:.1} times",
            vector / scalar
        );
    }
}
