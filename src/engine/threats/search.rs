//! Alpha-beta over the most promising moves. It prunes, so it only guesses.

use super::field::Field;
use super::fours::Fours;
use super::seen::Seen;
use crate::engine::budget::{Budget, Spent};
use crate::game::{Bounds, Cell, Cells};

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
/// The table has 2 to this power of slots.
const TABLE_BITS: usize = 16;

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
struct Finding {
    depth: i16,
    best: Cell,
    bounds: Bounds<i32>,
}

struct ThreatSearch<'a, 'clock> {
    seen: Seen<Finding>,
    budget: &'a mut Budget<'clock>,
}

/// The best of these moves, which come most promising first, and of which none wins at once.
pub fn choose(field: &Field, mut moves: Vec<Cell>, budget: &mut Budget) -> Option<Cell> {
    if moves.len() > 1 {
        let mut search = ThreatSearch { seen: Seen::new(TABLE_BITS, budget.lease()), budget };
        for plies in 1..=field.empty().len() as i16 {
            let Ok(score) = search.rank(field, &mut moves, plies * MOVE_COST) else { break };
            if score.abs() >= WINNING {
                break;
            }
        }
    }
    moves.first().copied()
}

impl ThreatSearch<'_, '_> {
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
        let known = self.seen.get(field);
        if let Some(known) = known
            && known.depth >= depth
            && let Some(bound) = known.bounds.cutoff(alpha, beta)
        {
            return Ok(bound);
        }
        let mover = field.turn();
        // A position with a win by fours never gets into the table.
        if known.is_none()
            && let Some(plies) = Fours::Linked.win(field, self.budget)?
        {
            return Ok(won(field, plies));
        }
        if field.is_dead() {
            return Ok(0);
        }
        let blocks = field.wins(mover.opponent());
        if blocks.len() > 1 {
            return Ok(-won(field, 2));
        }
        let (moves, cost) = if !blocks.is_empty() {
            (blocks, 0)
        } else if let Some(parries) = field.parries() {
            // A threat is answered even at the horizon, where an estimate would miss it.
            let counters = if depth > 0 { field.fours(mover) } else { Cells::default() };
            (parries | counters, PARRY_COST)
        } else if depth > 0 {
            (field.empty(), MOVE_COST)
        } else {
            return Ok(field.estimate());
        };
        let moves = shortlist(field, moves, known.map(|known| known.best));
        // With no way to stop a fork, the game is lost in four plies.
        let Some(&first) = moves.first() else { return Ok(-won(field, 4)) };
        let mut best = first;
        let mut top = -WON;
        for (place, &cell) in moves.iter().enumerate() {
            let score = self.try_move(field, cell, place, depth - cost, alpha.max(top), beta)?;
            if score > top {
                best = cell;
                top = score;
            }
            if top >= beta {
                break;
            }
        }
        let bounds = Bounds { at_least: -WON, at_most: WON }.after_search(top, alpha, beta);
        self.seen.insert(field, Finding { depth, best, bounds });
        Ok(top)
    }
}

/// The score of a win in so many plies: higher, the more cells it leaves empty.
fn won(field: &Field, plies: u8) -> i32 {
    // No board has 256 cells, so this stays below `WON`.
    WON - 256 + field.empty().len() as i32 - i32::from(plies)
}

/// The moves worth trying, in order.
fn shortlist(field: &Field, moves: Cells, best_before: Option<Cell>) -> Vec<Cell> {
    let mut list = Vec::with_capacity(WIDTH + 1);
    for cell in moves {
        let promise = if Some(cell) == best_before { i32::MAX } else { field.promise(cell) };
        if list.get(WIDTH - 1).is_none_or(|&(last, _)| promise > last) {
            list.insert(list.partition_point(|&(other, _)| other >= promise), (promise, cell));
            list.truncate(WIDTH);
        }
    }
    list.into_iter().map(|(_, cell)| cell).collect()
}
