//! Alpha-beta, which follows threats and promising moves furthest. It prunes, so it only guesses.
//!
//! Depth is an allowance. The block of a four costs none of it, the answer to a three a little, and
//! any other move more, the less the network thinks of it. Wherever the search stops, it first
//! looks for a win by fours. It calls a position lost only once every defence has failed, the
//! defender's own fours among them. The numbers below come from matches between settings.

use super::field::Field;
use super::fours::Fours;
use super::network::{DOUBLING, Network};
use super::order::ByPromise;
use super::seen::Seen;
use crate::engine::budget::{Budget, Spent};
use crate::game::{Bounds, Cell, Cells};

/// Higher than any score.
pub const WON: i32 = 1 << 24;
/// Any score this high is a win and not an estimate.
pub const WINNING: i32 = WON / 2;
/// The score of a lead of 1.
pub const LEAD: f32 = 1000.0;
/// The table has 2 to this power of slots.
const TABLE_BITS: usize = 17;

/// What the first move tried takes from the depth, under a threat and otherwise.
const PARRY_COST: i32 = 12;
const MOVE_COST: i32 = 24;
/// A later move costs this much more for each halving of its chance to be best.
const COST_OF_DOUBT: i32 = 10;
/// A move is still tried if its further cost is beyond the depth by no more than this.
const PARRY_CREDIT: i32 = 7;
const MOVE_CREDIT: i32 = 3;
/// The least that a pass costs.
const PASS_COST: i32 = 32;
/// How far a score is thought able to fall, and to rise, with each unit of depth.
const FALL: i32 = 18;
const RISE: i32 = 22;
/// How far the first move alone may raise it.
const FIRST_RISE: i32 = 216;

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
struct Recollection {
    depth: i16,
    best: Option<Cell>,
    estimate: i32,
    bounds: Bounds<i32>,
}

impl Recollection {
    /// No deeper search would change who wins.
    fn is_decided(self) -> bool {
        self.bounds.at_least >= WINNING || self.bounds.at_most <= -WINNING
    }
}

/// The moves to try in a position.
struct Choice {
    moves: Cells,
    /// Those that are tried only if all the others lose.
    last_resorts: Cells,
    /// The best in an earlier search.
    favourite: Option<Cell>,
    cost: i32,
    credit: i32,
}

pub struct ThreatSearch<'a, 'clock> {
    network: &'a Network,
    seen: Seen<Recollection>,
    budget: &'a mut Budget<'clock>,
}

impl<'a, 'clock> ThreatSearch<'a, 'clock> {
    pub fn new(network: &'a Network, budget: &'a mut Budget<'clock>) -> Self {
        Self { network, seen: Seen::new(TABLE_BITS, budget.lease()), budget }
    }

    /// The score for the side to move, or a bound on it if it is not between `alpha` and `beta`.
    pub fn score(
        &mut self,
        field: &Field,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.spend()?;
        let mover = field.turn();
        if !field.wins(mover).is_empty() {
            return Ok(won(field, 1));
        }
        let mut blocks = field.wins(mover.opponent()).iter();
        if let Some(block) = blocks.next() {
            return Ok(match blocks.next() {
                Some(_) => -won(field, 2),
                None => -self.score(&field.after(block), depth, -beta, -alpha)?,
            });
        }
        if !field.forks(mover).is_empty() {
            return Ok(won(field, 3));
        }
        if field.is_dead() {
            return Ok(0);
        }
        self.score_unforced(field, depth.max(0), alpha, beta)
    }

    /// The same, where neither side has a four, and the mover has no fork.
    #[inline(always)]
    fn score_unforced(
        &mut self,
        field: &Field,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let known = self.seen.get(field);
        if let Some(known) = known
            && let Some(bound) = known.bounds.cutoff(alpha, beta)
            && (i32::from(known.depth) >= depth || known.is_decided())
        {
            return Ok(bound);
        }
        let estimate =
            known.map_or_else(|| (LEAD * self.network.lead(field)) as i32, |known| known.estimate);
        let parries = field.parries();
        // Off the best line, a position far outside the window needs no search.
        let may_prune = parries.is_none() && beta - alpha == 1 && alpha.abs() < WINNING;
        let is_leaf = parries.is_none() && depth == 0;
        if (may_prune || is_leaf && beta > -WINNING) && estimate - FALL * depth >= beta {
            return Ok(estimate - FALL * depth);
        }
        // A position with a win by fours never gets into the table.
        if known.is_none()
            && let Some(plies) = Fours::Linked.win(field, self.budget)?
        {
            return Ok(won(field, plies));
        }
        if is_leaf || may_prune && estimate + FIRST_RISE + RISE * depth <= alpha {
            let bounds = Bounds::exactly(estimate);
            let finding = Recollection { depth: 0, best: None, estimate, bounds };
            self.seen.insert(field, known.unwrap_or(finding));
            return Ok(estimate);
        }
        // A position that is good enough even after a pass needs no more search.
        if may_prune && estimate >= beta && depth >= PASS_COST {
            let score = -self.score(&field.passed(), depth * 3 / 4 - PASS_COST, -beta, -alpha)?;
            if score >= beta {
                return Ok(score.min(estimate));
            }
        }
        let favourite = known.and_then(|known| known.best);
        let choice = match parries {
            Some(parries) => {
                // A threat is answered even at the horizon, where an estimate would miss it.
                let defences = parries | field.fours(field.turn());
                let moves = if depth > 0 { defences } else { parries };
                let last_resorts = defences - moves;
                Choice { moves, last_resorts, favourite, cost: PARRY_COST, credit: PARRY_CREDIT }
            }
            None => Choice {
                moves: field.candidates(),
                last_resorts: field.empty() - field.candidates(),
                favourite,
                cost: MOVE_COST,
                credit: MOVE_CREDIT,
            },
        };
        let (top, best) = self.best_of(field, choice, depth, alpha, beta)?;
        let best = if top > alpha { best } else { favourite };
        let bounds = Bounds { at_least: -WON, at_most: WON }.after_search(top, alpha, beta);
        self.seen.insert(field, Recollection { depth: depth as i16, best, estimate, bounds });
        Ok(top)
    }

    /// The top score, and its move.
    #[inline(always)]
    fn best_of(
        &mut self,
        field: &Field,
        Choice { moves, last_resorts, favourite, cost, credit }: Choice,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<Cell>), Spent> {
        // With no way to stop a fork, the game is lost in four plies.
        let mut top = -won(field, 4);
        let mut best = favourite;
        if let Some(cell) = favourite {
            top = -self.score(&field.after(cell), depth - cost, -beta, -alpha)?;
            if top >= beta {
                return Ok((top, best));
            }
        }
        // How many of the moves so far don't lose.
        let mut rank = usize::from(top > -WINNING);
        for (cell, shortfall) in &mut ByPromise::new(self.network, field, moves) {
            if Some(cell) == favourite {
                continue;
            }
            let doubt = COST_OF_DOUBT * shortfall / DOUBLING + 2 * quarter_doublings(rank);
            if top > -WINNING && doubt > depth + credit {
                break;
            }
            let next = field.after(cell);
            let score = match best {
                None => -self.score(&next, depth - cost, -beta, -alpha)?,
                Some(_) => self.try_move(&next, depth - cost, doubt, alpha.max(top), beta)?,
            };
            rank += usize::from(score > -WINNING);
            if score > top || best.is_none() {
                (top, best) = (score, Some(cell));
            }
            if top >= beta {
                return Ok((top, best));
            }
        }
        for cell in last_resorts {
            if top > -WINNING {
                break;
            }
            let score = -self.score(&field.after(cell), depth - cost, -beta, -alpha.max(top))?;
            if score > top {
                (top, best) = (score, Some(cell));
            }
            if top >= beta {
                break;
            }
        }
        Ok((top, best))
    }

    /// The score of a move that is expected to fail, and so is first tried less deeply.
    pub fn try_move(
        &mut self,
        next: &Field,
        depth: i32,
        doubt: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let score = -self.score(next, depth - doubt, -alpha - 1, -alpha)?;
        let was_full = doubt == 0 || depth <= 0;
        if score <= alpha || score >= beta && was_full {
            return Ok(score);
        }
        Ok(-self.score(next, depth, -beta, -alpha)?)
    }
}

/// What a move's place in the order costs: 0 for the first, 4 for the second, 8 for the fourth.
pub fn quarter_doublings(rank: usize) -> i32 {
    (rank as u64 + 1).pow(4).ilog2() as i32
}

/// The score of a win in so many plies: higher, the more cells it leaves empty.
fn won(field: &Field, plies: u8) -> i32 {
    // No board has 256 cells, so this stays below `WON`.
    WON - 256 + field.empty().len() as i32 - i32::from(plies)
}
