//! What the unit tests share.

use std::collections::HashSet;

use proptest::test_runner::{Config, RngSeed};

use crate::game::{Board, Cell, Game, Position};

/// Property tests that try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1963), failure_persistence: None, ..Config::default() }
}

/// A classic game from its cells' numbers, such as `"519"`.
pub fn classic(numbers: &str) -> Game {
    let mut game = Game::default();
    for digit in numbers.bytes() {
        game.play(Cell::of_nine((digit - b'1').into())).unwrap();
    }
    game
}

/// All 5,478 positions of the classic game.
pub fn classic_positions() -> HashSet<Board> {
    let mut seen = HashSet::new();
    let mut waiting = vec![Game::default().position()];
    while let Some(board) = waiting.pop() {
        if seen.insert(board) {
            waiting.extend(board.legal_moves().iter().flat_map(|cell| board.play(cell)));
        }
    }
    seen
}
