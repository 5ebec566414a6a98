//! Alpha-beta over the most promising moves. It prunes, so it only guesses.

use super::field::Field;
use super::fours::Fours;
use super::seen::Seen;
use crate::engine::budget::{Budget, Spent};
use crate::engine::expected::squeezed;
use crate::engine::{Expected, Goal};
use crate::game::{Bounds, Cell, Cells};

/// Higher than any score.
const WON: i32 = 1 << 24;
/// Any score this high is a win and not an estimate.
const WINNING: i32 = WON / 2;
/// How many moves are tried in a position.
const WIDTH: usize = 10;
/// How many moves are tried at the root, unless they all lose.
const ROOT_WIDTH: usize = 20;
/// How many of the best moves get a score, where more than the best one is asked for.
const FEW_BEST: usize = 4;
/// The score at which a side expects 85% of a win. It is a least-squares fit to the results of
/// games of gomoku that the search played against itself.
const CLEAR_LEAD: f32 = 30_000.0;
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

/// A move at the root, and its score.
#[derive(Clone, Copy)]
struct Scored {
    cell: Cell,
    score: i32,
}

/// What the best of these moves can expect, the very best first, and with them any that seem to
/// lose by force. The moves come most promising first, and none of them wins at once.
pub fn estimate(
    field: &Field,
    mut moves: Vec<Cell>,
    goal: Goal,
    budget: &mut Budget,
) -> Vec<(Cell, Expected)> {
    let Some(&first) = moves.first() else { return Vec::new() };
    let mut top = -field.after(first).estimate();
    let mut scores = Vec::new();
    if moves.len() > 1 || goal == Goal::EveryMove {
        let wanted = if goal == Goal::EveryMove { FEW_BEST } else { 1 };
        let mut search = ThreatSearch { seen: Seen::new(TABLE_BITS, budget.lease()), budget };
        for plies in 1..=field.empty().len() as i16 {
            let Ok(deeper) = search.rank(field, &mut moves, wanted, plies * MOVE_COST) else {
                break;
            };
            scores = deeper;
            top = scores[0].score;
            if top.abs() >= WINNING {
                break;
            }
        }
    }
    // A depth that was cut short may still have found a better move.
    scores.retain(|scored| scored.cell != moves[0]);
    scores.insert(0, Scored { cell: moves[0], score: top });
    let expected = |score: i32| Expected::estimated(squeezed(score as f32 / CLEAR_LEAD));
    scores.iter().map(|scored| (scored.cell, expected(scored.score))).collect()
}

impl ThreatSearch<'_, '_> {
    /// Brings the best moves to the front as soon as they are found. It gives the scores of as
    /// many as are wanted, and then of those that lose.
    fn rank(
        &mut self,
        field: &Field,
        moves: &mut [Cell],
        wanted: usize,
        depth: i16,
    ) -> Result<Vec<Scored>, Spent> {
        let mut best: Vec<Scored> = Vec::new();
        // Among moves that all lose, the one that seemed best the longest stays in front.
        let mut lost = Vec::new();
        for place in 0..moves.len() {
            if best.first().is_some_and(|top| top.score >= WINNING || place >= ROOT_WIDTH) {
                break;
            }
            let cell = moves[place];
            let to_beat = best.get(wanted - 1).map_or(-WINNING, |last| last.score);
            let score = self.try_move(field, cell, place, depth - MOVE_COST, to_beat, WON)?;
            if score > to_beat {
                let rank = best.partition_point(|other| other.score >= score);
                best.insert(rank, Scored { cell, score });
                best.truncate(wanted);
                moves[rank..=place].rotate_right(1);
            } else if score <= -WINNING {
                lost.push(Scored { cell, score });
            }
        }
        best.append(&mut lost);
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
