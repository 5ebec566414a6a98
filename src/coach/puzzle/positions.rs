//! The positions that puzzles are looked for in.

use std::collections::HashSet;

use super::{Pattern, Puzzle};
use crate::engine::{Budget, Level, Notes, quick_losses};
use crate::game::{Cell, Game, Position, Rng, Variant};

/// In columns or rows.
const NEARBY: u8 = 2;

/// A way to each position, but for its turns and flips, in a random order.
pub fn every_position(variant: Variant, rng: &mut Rng) -> Vec<Game> {
    let mut games = vec![Game::new(variant)];
    let mut seen = HashSet::new();
    let mut done = 0;
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        // The order decides which way round a position is shown.
        let mut moves = Vec::from_iter(game.position().legal_moves());
        rng.shuffle(&mut moves);
        for cell in moves {
            let mut next = game.clone();
            if next.play(cell).is_ok() && seen.insert(Pattern::of(next.position())) {
                games.push(next);
            }
        }
    }
    rng.shuffle(&mut games);
    games
}

/// Those of a game between two careful beginners, in a random order. Where one would walk into a
/// quick loss, that position is among them, but the game goes on with a better move. So it lasts
/// until it is rich in threats.
pub fn positions_of_a_game(variant: Variant, rng: &mut Rng, budget: &mut Budget) -> Vec<Game> {
    let mut game = Game::new(variant);
    let mut positions = Vec::new();
    while let Some(mut cell) =
        Level::Easy.choose(game.position(), &mut Notes::default(), rng, budget)
    {
        positions.push(game.clone());
        let board = game.position();
        let losing = quick_losses(board, 4);
        if losing.contains(cell)
            && let Some(better) = rng.pick(board.legal_moves() - losing)
        {
            positions.extend(after(&game, [cell]));
            cell = better;
        }
        if game.play(cell).is_err() {
            break;
        }
    }
    rng.shuffle(&mut positions);
    positions
}

/// A chain's position with a small change, which now and then makes the chain longer.
pub fn varied(chain: &Puzzle, rng: &mut Rng) -> Option<Game> {
    if chain.game.variant().is_ultimate() {
        return Some(with_another_ending(&chain.game, rng));
    }
    let focus = chain.line[rng.below(chain.line.len() as u32) as usize];
    let is_near = |cell: Cell| {
        cell.column().abs_diff(focus.column()).max(cell.row().abs_diff(focus.row())) <= NEARBY
    };
    let near = rng.pick(chain.game.position().legal_moves().filter(is_near))?;
    let mut moves = chain.game.moves().to_vec();
    if rng.percent(50) {
        let moved = rng.below(moves.len() as u32) as usize;
        moves[moved] = near;
    } else {
        // The defender spoils the end of the chain, and the attacker gets one more mark.
        let spoiler = rng.pick(chain.line.iter().rev().take(3).copied().collect())?;
        let last = moves.pop()?;
        moves.extend([spoiler, near, last]);
    }
    after(&Game::new(chain.game.variant()), moves)
}

/// In Ultimate no mark can be moved by itself.
fn with_another_ending(game: &Game, rng: &mut Rng) -> Game {
    let undone = 1 + rng.below(6) as usize;
    let mut game = game.cut_to(game.moves().len().saturating_sub(undone));
    for _ in rng.below(4) as usize..=undone {
        if rng.pick(game.position().legal_moves()).is_none_or(|cell| game.play(cell).is_err()) {
            break;
        }
    }
    game
}

fn after(game: &Game, moves: impl IntoIterator<Item = Cell>) -> Option<Game> {
    let mut game = game.clone();
    for cell in moves {
        game.play(cell).ok()?;
    }
    Some(game)
}
