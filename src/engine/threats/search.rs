//! Alpha-beta, which follows threats and promising moves furthest, and proves the wins that it finds.
//!
//! Depth is an allowance. The block of a four costs none of it, the answer to a three a little, and
//! any other move more, the less the network thinks of it. Wherever the search stops, it first
//! looks for a win by fours. The numbers below come from matches between settings.
//!
//! Pruning only ever gives an estimate. A position is lost only once every defence has failed, the
//! defender's own fours among them. So a winning score above `alpha` is a proof, and so is a losing
//! one below `beta`.

use super::field::Field;
use super::fours::win_by_fours;
use super::network::{DOUBLING, Impression, Network};
use super::order::ByPromise;
use super::score::{Score, UNKNOWN, WINNING, estimated, won};
use super::seen::{Recollection, Seen};
use crate::engine::budget::{Budget, Spent};
use crate::game::{Bounds, Cell, Cells};

/// What the first move tried takes from the depth, if it parries a threat, and otherwise.
const PARRY_COST: i32 = 6;
const MOVE_COST: i32 = 20;
/// A later move costs this much more for each halving of its chance to be best.
const COST_OF_DOUBT: i32 = 12;
/// Where there is no threat, a move is still tried if its doubt is beyond the depth by this much.
const CREDIT: i32 = 13;
/// The least that a pass costs.
const PASS_COST: i32 = 20;
/// A deep search of a position that has had no best move yet is cut short by this much.
const NOVELTY_COST: i32 = 15;
const DEEP: i32 = 40;
/// How far a score is thought able to fall, and to rise, with each unit of depth.
const FALL: Score = 9;
const RISE: Score = 20;
/// How far the first move alone may raise it.
const FIRST_RISE: Score = 280;

/// The moves to try in a position.
struct Choice {
    moves: Cells,
    /// Those that are tried only if all the others lose.
    last_resorts: Cells,
    /// Those that stop a threat and make no four.
    parries: Cells,
    /// The best in an earlier search.
    favourite: Option<Cell>,
    credit: i32,
}

impl Choice {
    #[inline(always)]
    fn new(field: &Field, parries: Option<Cells>, favourite: Option<Cell>, depth: i32) -> Self {
        let fours = field.fours(field.turn());
        let Some(parries) = parries else {
            let moves = field.quiet_candidates();
            let last_resorts = field.empty() - moves;
            return Self {
                moves,
                last_resorts,
                parries: Cells::default(),
                favourite,
                credit: CREDIT,
            };
        };
        // A threat is answered even at the horizon, where an estimate would miss it.
        let moves = if depth > 0 { parries | fours } else { parries };
        Self { moves, last_resorts: fours - moves, parries: parries - fours, favourite, credit: 0 }
    }

    fn cost(&self, cell: Cell) -> i32 {
        if self.parries.contains(cell) { PARRY_COST } else { MOVE_COST }
    }
}

pub struct ThreatSearch<'a, 'clock> {
    pub network: &'a Network,
    pub seen: &'a mut Seen,
    pub budget: &'a mut Budget<'clock>,
}

impl ThreatSearch<'_, '_> {
    /// The score for the side to move, or a bound on it if it is not between `alpha` and `beta`.
    fn score(
        &mut self,
        field: &Field,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.budget.spend()?;
        let mover = field.turn();
        if !field.wins(mover).is_empty() {
            return Ok(won(field, 1));
        }
        let mut blocks = field.wins(mover.opponent()).iter();
        if let Some(block) = blocks.next() {
            return Ok(match blocks.next() {
                Some(_) => -won(field, 2),
                None => -self.after(field, block, depth, -beta, -alpha)?,
            });
        }
        if !field.forks(mover).is_empty() {
            return Ok(won(field, 3));
        }
        if field.is_dead() {
            return Ok(0);
        }
        let quickest_ends = Bounds { at_least: -won(field, 4), at_most: won(field, 5) };
        if let Some(bound) = quickest_ends.cutoff(alpha, beta) {
            return Ok(bound);
        }
        self.score_unforced(field, depth.max(0), alpha, beta)
    }

    /// The same, after a move. It has a frame of its own, so that a ply keeps one field on the stack.
    #[inline(never)]
    pub fn after(
        &mut self,
        field: &Field,
        cell: Cell,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        // `Field::after` would copy it twice.
        let mut next = field.clone();
        next.play(cell);
        self.score(&next, depth, alpha, beta)
    }

    /// The same, with the other side to move.
    #[inline(never)]
    fn after_pass(
        &mut self,
        field: &Field,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.score(&field.passed(), depth, alpha, beta)
    }

    /// The same, where neither side has a four, and the mover has no fork.
    #[inline(always)]
    fn score_unforced(
        &mut self,
        field: &Field,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let known = self.seen.get(field);
        if let Some(score) = known.and_then(|known| known.answer(depth, alpha, beta)) {
            return Ok(score);
        }
        let mut impression = None;
        let estimate = match known {
            Some(known) => known.estimate,
            None => estimated(self.network.lead(impression.insert(self.network.impression(field)))),
        };
        let parries = field.parries();
        // Off the best line, a position far outside the window needs no search.
        let may_prune = parries.is_none() && beta - alpha == 1 && alpha.abs() < WINNING;
        let is_leaf = parries.is_none() && depth == 0;
        if (may_prune || is_leaf && beta > -WINNING) && estimate - FALL * depth >= beta {
            return Ok(estimate - FALL * depth);
        }
        // A position in the table has been searched for fours.
        if known.is_none()
            && let Some(win) = win_by_fours(field, self.budget)?
        {
            let bounds = Bounds { at_least: won(field, win.plies), ..UNKNOWN };
            self.seen
                .insert(field, Recollection { depth: 0, best: Some(win.first), estimate, bounds });
            return Ok(bounds.at_least);
        }
        if is_leaf || may_prune && estimate + FIRST_RISE + RISE * depth <= alpha {
            let guess =
                Recollection { depth: 0, best: None, estimate, bounds: Bounds::exactly(estimate) };
            self.seen.insert(field, known.unwrap_or(guess));
            return Ok(estimate);
        }
        // A position that is good enough even after a pass needs no more search.
        if may_prune && estimate >= beta && depth >= PASS_COST {
            let score = -self.after_pass(field, depth * 3 / 4 - PASS_COST, -beta, -alpha)?;
            if score >= beta {
                return Ok(score.min(estimate));
            }
        }
        let favourite = known.and_then(|known| known.best);
        let choice = Choice::new(field, parries, favourite, depth);
        let spared = if favourite.is_none() && depth > DEEP { NOVELTY_COST } else { 0 };
        let (top, best) = self.best_of(field, impression, &choice, depth - spared, alpha, beta)?;
        let best = if top > alpha || top <= -WINNING { best } else { favourite };
        let bounds = UNKNOWN.after_search(top, alpha, beta);
        let found = Recollection { depth: depth as i16, best, estimate, bounds }.over(known);
        self.seen.insert(field, found);
        Ok(found.proved().unwrap_or(top))
    }

    /// The top score, and its move.
    #[inline(always)]
    fn best_of(
        &mut self,
        field: &Field,
        impression: Option<Impression>,
        choice: &Choice,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Cell>), Spent> {
        // With no way to stop a fork, the game is lost in four plies.
        let mut top = -won(field, 4);
        let mut best = choice.favourite;
        if let Some(cell) = choice.favourite {
            top = -self.after(field, cell, depth - choice.cost(cell), -beta, -alpha)?;
            if top >= beta {
                return Ok((top, best));
            }
        }
        // How many of the moves so far don't lose.
        let mut rank = usize::from(top > -WINNING);
        let impression = impression.unwrap_or_else(|| self.network.impression(field));
        for (cell, shortfall) in &mut ByPromise::new(self.network, field, &impression, choice.moves)
        {
            if Some(cell) == choice.favourite {
                continue;
            }
            let doubt = COST_OF_DOUBT * shortfall / DOUBLING + doubt_of_rank(rank);
            if top > -WINNING && doubt > depth + choice.credit {
                break;
            }
            let depth = depth - choice.cost(cell);
            let score = match best {
                None => -self.after(field, cell, depth, -beta, -alpha)?,
                Some(_) => self.try_move(field, cell, depth, doubt, alpha.max(top), beta)?,
            };
            rank += usize::from(score > -WINNING);
            if score > top || best.is_none() {
                (top, best) = (score, Some(cell));
            }
            if top >= beta {
                return Ok((top, best));
            }
        }
        for cell in choice.last_resorts {
            if top > -WINNING || top >= beta {
                break;
            }
            let score = -self.after(field, cell, depth - MOVE_COST, -beta, -alpha.max(top))?;
            if score > top {
                (top, best) = (score, Some(cell));
            }
        }
        Ok((top, best))
    }

    /// The score of a move that is expected to fail, and so is first tried less deeply.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        field: &Field,
        cell: Cell,
        depth: i32,
        doubt: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let score = -self.after(field, cell, depth - doubt, -alpha - 1, -alpha)?;
        let was_full = doubt == 0 || depth <= 0;
        if score <= alpha || score >= beta && (was_full || score >= WINNING) {
            return Ok(score);
        }
        Ok(-self.after(field, cell, depth, -beta, -alpha)?)
    }
}

/// What a move's place in the order costs: 0 for the first, 8 for the second, 16 for the fourth.
pub fn doubt_of_rank(rank: usize) -> i32 {
    2 * (rank as u64 + 1).pow(4).ilog2() as i32
}
