//! Chains that take too long to find while someone waits. `examples/chains.rs` finds them
//! beforehand, and each is proved again when it is posed.

use crate::game::{Game, Rng, Variant};
use crate::words::move_list;

/// A game's name and its moves on each line.
const BOOK: &str = include_str!("../../../assets/chains.txt");

/// The fewest moves that a chain in the book has.
pub const SHORTEST: usize = 7;

/// At most so many of a game's, by chance.
pub fn some_of(variant: Variant, most: usize, rng: &mut Rng) -> Vec<Game> {
    let name = format!("{variant} ");
    let mut lines = Vec::from_iter(BOOK.lines().filter_map(|line| line.strip_prefix(&name)));
    rng.shuffle(&mut lines);
    lines.into_iter().take(most).filter_map(|moves| game_of(variant, moves)).collect()
}

fn game_of(variant: Variant, moves: &str) -> Option<Game> {
    let mut game = Game::new(variant);
    for cell in moves.split_whitespace() {
        game.play(cell.parse().ok()?).ok()?;
    }
    Some(game)
}

pub fn line_of(game: &Game) -> String {
    format!("{} {}", game.variant(), move_list(game.moves()))
}
