//! What the unit tests share.

use std::collections::HashSet;

use proptest::test_runner::{Config, RngSeed};

use crate::game::{Board, Cell, Game, Position, Seed, Value};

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

/// A game from its cells' names, such as `"h8 i9"`.
pub fn game_of(variant: &str, names: &str) -> Game {
    let mut game = Game::new(variant.parse().unwrap());
    for name in names.split_whitespace() {
        game.play(name.parse().unwrap()).unwrap();
    }
    game
}

/// Each position of a game of random moves, but for the last.
pub fn random_positions(variant: &str, seed: u64) -> Vec<Board> {
    let games = random_games(variant, seed);
    games[..games.len() - 1].iter().map(Game::position).collect()
}

/// A game of random moves as it stands at the start, and after each move.
pub fn random_games(variant: &str, seed: u64) -> Vec<Game> {
    let mut game = game_of(variant, "");
    let mut games = vec![game.clone()];
    let rng = &mut Seed(seed).rng(0, 0);
    while let Some(cell) = rng.pick(game.position().legal_moves()) {
        game.play(cell).unwrap();
        games.push(game.clone());
    }
    games
}

/// Whether a move forces this result for its maker within so many plies, by the rules alone.
pub fn forces(value: Value, board: Board, cell: Cell, plies: u8) -> bool {
    let next = board.play(cell).unwrap();
    if let Some(outcome) = next.outcome() {
        return Value::of(outcome, board.turn()) == value;
    }
    let mut replies = next.legal_moves().iter();
    let follows = |reply| forces(value.reversed(), next, reply, plies - 1);
    plies > 1 && if value == Value::Win { replies.all(follows) } else { replies.any(follows) }
}
