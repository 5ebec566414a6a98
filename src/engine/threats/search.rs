//! Alpha-beta over the most promising moves. It prunes, so it only guesses.

use super::field::Field;
use super::fours::Fours;
use super::table::Table;
use crate::engine::budget::{Budget, Spent};
use crate::game::{Cell, Cells};

/// Higher than any score.
const WON: i32 = 1 << 24;
/// Any score this high is a win and not an estimate.
const WINNING: i32 = WON / 2;
/// How many moves are tried in a position.
const WIDTH: usize = 10;
/// How many moves are tried at the root, unless they all lose.
const ROOT_WIDTH: usize = 20;
/// The depth that a free move uses up.
const MOVE_COST: i16 = 2;
/// The depth that an answer to a threat uses up. It is less, so that attacks are followed further.
const PARRY_COST: i16 = 1;
/// Moves after these first few are tried less deeply, unless they turn out well.
const FAVOURITES: usize = 3;

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
struct Entry {
    depth: i16,
    best: Cell,
    at_least: i32,
    at_most: i32,
}

struct Search<'a, 'clock> {
    table: Table<Entry>,
    budget: &'a mut Budget<'clock>,
}

/// The best of these moves, which come most promising first, and of which none wins at once.
pub fn choose(field: &Field, mut moves: Vec<Cell>, budget: &mut Budget) -> Option<Cell> {
    if moves.len() > 1 {
        let mut search = Search { table: Table::new(1 << 16), budget };
        for plies in 1..=field.empty().len() as i16 {
            match search.rank(field, &mut moves, plies * MOVE_COST) {
                Ok(score) if score.abs() < WINNING => {}
                _ => break,
            }
        }
    }
    moves.first().copied()
}

impl Search<'_, '_> {
    /// Brings the best move to the front as soon as it is found, and returns its score.
    fn rank(&mut self, field: &Field, moves: &mut [Cell], depth: i16) -> Result<i32, Spent> {
        // Among moves that all lose, the one that seemed best the longest stays in front.
        let mut best = -WINNING;
        for place in 0..moves.len() {
            if best >= WINNING || place >= ROOT_WIDTH && best > -WINNING {
                break;
            }
            let score = self.try_move(field, moves[place], place, depth - MOVE_COST, best, WON)?;
            if score > best {
                best = score;
                moves[..=place].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The score of the move in this place of its list. Any but the first is expected to fail.
    fn try_move(
        &mut self,
        field: &Field,
        cell: Cell,
        place: usize,
        depth: i16,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let next = field.after(cell);
        if place > 0 {
            let reduction = if place >= FAVOURITES && depth >= MOVE_COST { MOVE_COST } else { 0 };
            let score = -self.score(&next, depth - reduction, -alpha - 1, -alpha)?;
            if score <= alpha || score >= beta && reduction == 0 {
                return Ok(score);
            }
        }
        Ok(-self.score(&next, depth, -beta, -alpha)?)
    }

    /// The score for the side to move, or a bound on it if it is not between `alpha` and `beta`.
    fn score(&mut self, field: &Field, depth: i16, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.budget.spend()?;
        let known = self.table.get(field);
        match known.filter(|known| known.depth >= depth) {
            Some(Entry { at_least, .. }) if at_least >= beta => return Ok(at_least),
            Some(Entry { at_most, .. }) if at_most <= alpha => return Ok(at_most),
            _ => {}
        }
        let mover = field.turn();
        // A position with a win by fours never gets into the table.
        if known.is_none()
            && let Some(plies) = Fours::Linked.win(field, self.budget)?
        {
            return Ok(won(field, plies));
        }
        let blocks = field.wins(mover.opponent());
        let (moves, cost) = match field.parries() {
            _ if field.is_dead() => return Ok(0),
            _ if blocks.len() > 1 => return Ok(-won(field, 2)),
            _ if !blocks.is_empty() => (blocks, 0),
            // A threat is answered even at the horizon, where an estimate would miss it.
            Some(parries) if depth > 0 => (parries | field.fours(mover), PARRY_COST),
            Some(parries) => (parries, PARRY_COST),
            None if depth > 0 => (field.empty(), MOVE_COST),
            None => return Ok(field.estimate()),
        };
        let moves = shortlist(field, moves, known.map(|known| known.best));
        let Some(&first) = moves.first() else { return Ok(-won(field, 4)) };
        let (mut best, mut top) = (first, -WON);
        for (place, &cell) in moves.iter().enumerate() {
            let score = self.try_move(field, cell, place, depth - cost, alpha.max(top), beta)?;
            if score > top {
                (best, top) = (cell, score);
            }
            if top >= beta {
                break;
            }
        }
        let at_least = if top > alpha { top } else { -WON };
        let at_most = if top < beta { top } else { WON };
        self.table.insert(field, Entry { depth, best, at_least, at_most });
        Ok(top)
    }
}

/// The score of a win in so many plies: higher, the more cells it leaves empty.
fn won(field: &Field, plies: u8) -> i32 {
    WON - 256 + field.empty().len() as i32 - i32::from(plies)
}

/// The moves worth trying, in order.
fn shortlist(field: &Field, moves: Cells, best_before: Option<Cell>) -> Vec<Cell> {
    let promise = |cell| if Some(cell) == best_before { i32::MAX } else { field.promise(cell) };
    let mut list = Vec::with_capacity(WIDTH + 1);
    let mut bar = -1;
    for cell in moves {
        let promise = promise(cell);
        if promise > bar {
            list.insert(list.partition_point(|&(other, _)| other >= promise), (promise, cell));
            list.truncate(WIDTH);
            bar = list.get(WIDTH - 1).map_or(bar, |&(last, _)| last);
        }
    }
    list.into_iter().map(|(_, cell)| cell).collect()
}
