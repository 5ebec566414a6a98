//! Exact values with distances, for grids with few empty cells: alpha-beta over bit masks.

use super::budget::Spent;
use super::{Analysis, Budget, Goal, Proof, Value, all_lines};
use crate::game::{ByMark, Cell, Cells, Grid, Mark, Position, Rules};

/// The most empty cells that the table's keys have room for.
pub const MOST_EMPTY: usize = 24;

/// One bit for each cell that is empty at the root.
type Mask = u32;

/// 0 for a draw. A win counts one more than the cells that it leaves empty, and a loss the negative,
/// so a score doesn't depend on the path to its position.
type Score = i8;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    lower: Score,
    upper: Score,
}

struct Search<'a, 'b> {
    /// For each side and cell, the other cells of each line that the side can still make there.
    lines: ByMark<Vec<Vec<Mask>>>,
    all: Mask,
    misere: bool,
    table: Vec<Entry>,
    budget: &'a mut Budget<'b>,
}

pub fn serves(grid: &Grid) -> bool {
    grid.legal_moves().len() <= 16
}

pub fn analyze(grid: &Grid, _: Goal, budget: &mut Budget) -> Analysis {
    let cells = Vec::from_iter(grid.legal_moves());
    let mut search = Search::new(grid, &cells, budget);
    let empty = cells.len() as u8;
    let moves = cells.iter().enumerate().map(|(bit, &cell)| {
        let score = search.score_move(bit, grid.turn(), [0, 0], -Score::MAX, Score::MAX).ok();
        let proof = score.map(|score| Proof {
            value: match score {
                0 => Value::Draw,
                1.. => Value::Win,
                _ => Value::Loss,
            },
            plies: Some(empty - score.unsigned_abs().saturating_sub(1)),
        });
        (cell, proof)
    });
    Analysis::new(moves.collect(), None)
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(grid: &Grid, cells: &[Cell], budget: &'a mut Budget<'b>) -> Self {
        assert!(cells.len() <= MOST_EMPTY);
        let mask = |line: Cells| {
            (0..).zip(cells).map(|(bit, &cell)| Mask::from(line.contains(cell)) << bit).sum()
        };
        let lines = ByMark::from_fn(|mark: Mark| {
            let is_alive = |line: &Cells| (*line & grid.cells_of(mark.opponent())).is_empty();
            let alive: Vec<_> = all_lines(grid.variant()).filter(is_alive).collect();
            let through = |&cell| {
                alive
                    .iter()
                    .filter(|line| line.contains(cell))
                    .map(|line| mask(line.without(cell)))
                    .collect()
            };
            cells.iter().map(through).collect()
        });
        Self {
            lines,
            all: (1 << cells.len()) - 1,
            misere: grid.variant().rules() == Rules::Misere,
            table: vec![Entry::default(); 1 << (cells.len() * 4 / 3).clamp(1, 21)],
            budget,
        }
    }

    fn score_move(
        &mut self,
        bit: usize,
        mover: Mark,
        [own, other]: [Mask; 2],
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.budget.spend()?;
        let left = (self.all & !own & !other).count_ones() as Score - 1;
        if self.lines[mover][bit].iter().any(|&rest| rest & !own == 0) {
            Ok(if self.misere { -left - 1 } else { left + 1 })
        } else if left == 0 {
            Ok(0)
        } else {
            Ok(-self.score(mover.opponent(), [other, own | 1 << bit], -beta, -alpha)?)
        }
    }

    fn score(
        &mut self,
        mover: Mark,
        [own, other]: [Mask; 2],
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let mut untried = self.all & !own & !other;
        let key = u64::from(own) << 32 | u64::from(other);
        let slot =
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.table.len().ilog2())) as usize;
        let most = untried.count_ones() as Score;
        let mut entry = Some(self.table[slot]).filter(|entry| entry.key == key).unwrap_or(Entry {
            key,
            lower: -most,
            upper: most,
        });
        if entry.lower >= beta || entry.lower == entry.upper {
            return Ok(entry.lower);
        }
        if entry.upper <= alpha {
            return Ok(entry.upper);
        }
        let (alpha, beta) = (alpha.max(entry.lower), beta.min(entry.upper));
        let mut best = -Score::MAX;
        while untried != 0 && best < beta {
            let bit = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            best = best.max(self.score_move(bit, mover, [own, other], alpha.max(best), beta)?);
        }
        if best > alpha {
            entry.lower = best;
        }
        if best < beta {
            entry.upper = best;
        }
        self.table[slot] = entry;
        Ok(best)
    }
}
