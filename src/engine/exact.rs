//! Exact values with distances, for grids with few empty cells: alpha-beta over bit masks.

use std::cmp::Reverse;

use super::budget::Spent;
use super::pool::Lease;
use super::table::Table;
use super::{Analysis, Budget, Proof, Value, live_lines};
use crate::game::{Bounds, ByMark, Cell, Cells, Grid, Mark, Position};

/// The most empty cells that the table's keys have room for.
const MOST_EMPTY: usize = 24;
/// Up to here distances take milliseconds. Beyond it the forcing search finds the values far sooner.
const MOST_EMPTY_FOR_LINES: usize = 13;
/// No other search proves misère, so this is tried for as long as a few seconds may be enough.
const MOST_EMPTY_FOR_MISERE: usize = 21;

/// One bit for each cell that is empty at the root.
type Mask = u32;

/// A score: 0 for a draw. A win counts one more than the cells that it leaves empty, and a loss the
/// negative, so a score doesn't depend on the path to its position.
type Margin = i8;

/// A position, as the side to move sees it.
#[derive(Clone, Copy)]
struct ExactNode {
    mover: Mark,
    own: Mask,
    other: Mask,
    /// The cells in which the side to move would make a line.
    own_completing: Mask,
    other_completing: Mask,
}

/// Bounds on scores. A slot holds a position's key, and below it a byte for each bound.
struct KnownScores(Table<u64>);

struct ExactSearch<'a, 'b> {
    /// For each side and cell, the lines that the side can still make there.
    lines: ByMark<Vec<Vec<Mask>>>,
    all: Mask,
    misere: bool,
    known: KnownScores,
    budget: &'a mut Budget<'b>,
}

pub fn serves(grid: &Grid) -> bool {
    let most =
        if grid.variant().is_misere() { MOST_EMPTY_FOR_MISERE } else { MOST_EMPTY_FOR_LINES };
    grid.legal_moves().len() <= most
}

pub fn analyze(grid: &Grid, budget: &mut Budget) -> Analysis {
    if grid.legal_moves().len() > MOST_EMPTY {
        return Analysis::unknown(grid.legal_moves());
    }
    let lines = ByMark::from_fn(|mark| Vec::from_iter(live_lines(grid, mark)));
    let misere = grid.variant().is_misere();
    // Moves are tried in this order: the cells in most lines first, or in misère last.
    let mut cells = Vec::from_iter(grid.legal_moves());
    cells.sort_by_cached_key(|&cell| {
        let all = Mark::BOTH.iter().flat_map(|&mark| &lines[mark]);
        Reverse(all.filter(|line| line.contains(cell)).count())
    });
    if misere {
        cells.reverse();
    }
    let mut search = ExactSearch::new(&lines, &cells, misere, budget);
    let root = search.root(grid.turn());
    let mut moves = Vec::new();
    for (bit, &cell) in cells.iter().enumerate() {
        let score = search.score_move(root, bit, -Margin::MAX, Margin::MAX).ok();
        moves.push((cell, score.map(|score| proof(score, cells.len() as u8))));
    }
    Analysis::new(moves, Cells::default())
}

fn proof(score: Margin, empty_cells: u8) -> Proof {
    let value = match score {
        0 => Value::Draw,
        1.. => Value::Win,
        _ => Value::Loss,
    };
    Proof { value, plies: Some(empty_cells - score.unsigned_abs().saturating_sub(1)) }
}

/// The cells that would complete one of these lines.
fn completing(lines: &[Mask], own: Mask) -> Mask {
    let gaps = lines.iter().map(|line| line & !own);
    // Clearing the lowest bit leaves nothing of a gap of one cell.
    gaps.filter(|gap| gap & gap.wrapping_sub(1) == 0).fold(0, |all, gap| all | gap)
}

impl<'a, 'b> ExactSearch<'a, 'b> {
    fn new(
        lines: &ByMark<Vec<Cells>>,
        cells: &[Cell],
        misere: bool,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        let mask = |line: &Cells| {
            (0..).zip(cells).map(|(bit, &cell)| Mask::from(line.contains(cell)) << bit).sum()
        };
        let lines = ByMark::from_fn(|mark| {
            let through = |&cell| lines[mark].iter().filter(move |line| line.contains(cell));
            cells.iter().map(|cell| through(cell).map(mask).collect()).collect()
        });
        let known = KnownScores::new(cells.len(), budget.lease());
        Self { lines, all: (1 << cells.len()) - 1, misere, known, budget }
    }

    fn root(&self, mover: Mark) -> ExactNode {
        let completing = |mark| completing(&self.lines[mark].concat(), 0);
        ExactNode {
            mover,
            own: 0,
            other: 0,
            own_completing: completing(mover),
            other_completing: completing(mover.opponent()),
        }
    }

    fn empty(&self, node: ExactNode) -> Mask {
        self.all & !node.own & !node.other
    }

    fn score_move(
        &mut self,
        node: ExactNode,
        bit: usize,
        alpha: Margin,
        beta: Margin,
    ) -> Result<Margin, Spent> {
        self.budget.spend()?;
        let left = self.empty(node).count_ones() as Margin - 1;
        if node.own_completing >> bit & 1 == 1 {
            return Ok(if self.misere { -left - 1 } else { left + 1 });
        }
        let own = node.own | 1 << bit;
        let next = ExactNode {
            mover: node.mover.opponent(),
            own: node.other,
            other: own,
            own_completing: node.other_completing,
            other_completing: node.own_completing | completing(&self.lines[node.mover][bit], own),
        };
        Ok(-self.score(next, left, -beta, -alpha)?)
    }

    /// The score for the side to move, with `left` empty cells; outside the window, a bound.
    fn score(
        &mut self,
        node: ExactNode,
        left: Margin,
        alpha: Margin,
        beta: Margin,
    ) -> Result<Margin, Spent> {
        let empty = self.empty(node);
        if empty == 0 {
            return Ok(0);
        }
        let own = node.own_completing & empty;
        let other = node.other_completing & empty;
        // The moves to try first, and those to try after them.
        let moves = if self.misere {
            if own == empty {
                return Ok(-left);
            }
            // A cell that the other side dare not take can be saved for later.
            [empty & !own & !other, other & !own]
        } else if own != 0 {
            return Ok(left);
        } else if other != 0 {
            [other, 0]
        } else {
            [empty, 0]
        };
        // This move won't end the game with a line, so one cell fewer can be left.
        let widest = Bounds { at_least: 1 - left, at_most: left - 1 };
        let bounds = self.known.get(node).unwrap_or(widest);
        if let Some(score) = bounds.exact() {
            return Ok(score);
        }
        if let Some(score) = bounds.cutoff(alpha, beta) {
            return Ok(score);
        }
        let alpha = alpha.max(bounds.at_least);
        let beta = beta.min(bounds.at_most);
        let mut best = -Margin::MAX;
        for mut untried in moves {
            while untried != 0 && best < beta {
                let bit = untried.trailing_zeros() as usize;
                untried &= untried - 1;
                best = best.max(self.score_move(node, bit, alpha.max(best), beta)?);
            }
        }
        self.known.insert(node, bounds.after_search(best, alpha, beta));
        Ok(best)
    }
}

impl KnownScores {
    /// Each empty cell a little more than doubles the positions, up to a table of 32 MiB.
    fn new(empty_cells: usize, lease: Lease) -> Self {
        Self(Table::new((empty_cells * 6 / 5).clamp(1, 22), lease))
    }

    fn get(&self, node: ExactNode) -> Option<Bounds<Margin>> {
        let (key, slot) = self.locate(node);
        let entry = self.0.get(slot);
        if entry >> 16 != key {
            return None;
        }
        Some(Bounds { at_least: (entry >> 8) as Margin, at_most: entry as Margin })
    }

    #[inline(always)]
    fn insert(&mut self, node: ExactNode, Bounds { at_least, at_most }: Bounds<Margin>) {
        let (key, slot) = self.locate(node);
        self.0.set(slot, key << 16 | u64::from(at_least as u8) << 8 | u64::from(at_most as u8));
    }

    /// The key is never 0, as in an unused slot, because the root is never looked up.
    fn locate(&self, node: ExactNode) -> (u64, usize) {
        let key = u64::from(node.own) << MOST_EMPTY | u64::from(node.other);
        // Fibonacci hashing: the factor is 2⁶⁴ over the golden ratio.
        (key, self.0.slot_by_high_bits(key.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }
}
