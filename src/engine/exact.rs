//! Exact values with distances, for grids with few empty cells: alpha-beta over bit masks.

use std::cmp::Reverse;

use super::budget::Spent;
use super::{Analysis, Budget, Proof, Value, live_lines};
use crate::game::{ByMark, Cell, Cells, Grid, Mark, Position, Rules};

/// The most empty cells that the table's keys have room for.
const MOST_EMPTY: usize = 24;
/// Up to here distances take milliseconds. Beyond it the line prover finds the values far sooner.
const MOST_EMPTY_FOR_LINES: usize = 13;
/// Misère has no other prover, so it is tried for as long as a few seconds may be enough.
const MOST_EMPTY_FOR_MISERE: usize = 21;

/// One bit for each cell that is empty at the root.
type Mask = u32;

/// 0 for a draw. A win counts one more than the cells that it leaves empty, and a loss the
/// negative, so a score doesn't depend on the path to its position.
type Score = i8;

/// The marks of the side to move and of the other, and the cells in which each would make a line.
#[derive(Clone, Copy)]
struct Node {
    mover: Mark,
    marks: [Mask; 2],
    completing: [Mask; 2],
}

/// Bounds on scores. A slot is a plain number, so that its page costs nothing until it is used.
struct Table(Vec<u64>);

struct Search<'a, 'b> {
    /// For each side and cell, the lines that the side can still make there.
    lines: ByMark<Vec<Vec<Mask>>>,
    all: Mask,
    misere: bool,
    table: Table,
    budget: &'a mut Budget<'b>,
}

pub fn serves(grid: &Grid) -> bool {
    let misere = grid.variant().rules() == Rules::Misere;
    grid.legal_moves().len() <= if misere { MOST_EMPTY_FOR_MISERE } else { MOST_EMPTY_FOR_LINES }
}

pub fn analyze(grid: &Grid, budget: &mut Budget) -> Analysis {
    if grid.legal_moves().len() > MOST_EMPTY {
        return Analysis::unknown(grid.legal_moves());
    }
    let lines = ByMark::from_fn(|mark| Vec::from_iter(live_lines(grid, mark)));
    let misere = grid.variant().rules() == Rules::Misere;
    // Moves are tried in this order: the cells in most lines first, or in misère last.
    let mut cells = Vec::from_iter(grid.legal_moves());
    cells.sort_by_cached_key(|&cell| {
        let all = Mark::BOTH.iter().flat_map(|&mark| &lines[mark]);
        Reverse(all.filter(|line| line.contains(cell)).count())
    });
    if misere {
        cells.reverse();
    }
    let mut search = Search::new(&lines, &cells, misere, budget);
    let root = search.root(grid.turn());
    let moves = cells.iter().enumerate().map(|(bit, &cell)| {
        let score = search.score_move(root, bit, -Score::MAX, Score::MAX).ok();
        (cell, score.map(|score| proof(score, cells.len() as u8)))
    });
    let mut moves = Vec::from_iter(moves);
    moves.sort_by_key(|&(cell, _)| cell);
    Analysis::new(moves, None)
}

fn proof(score: Score, empty_cells: u8) -> Proof {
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
    gaps.filter(|gap| gap & gap.wrapping_sub(1) == 0).fold(0, |all, gap| all | gap)
}

impl<'a, 'b> Search<'a, 'b> {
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
        Self { lines, all: (1 << cells.len()) - 1, misere, table: Table::new(cells.len()), budget }
    }

    fn root(&self, mover: Mark) -> Node {
        let completing =
            [mover, mover.opponent()].map(|mark| completing(&self.lines[mark].concat(), 0));
        Node { mover, marks: [0; 2], completing }
    }

    fn empty(&self, node: Node) -> Mask {
        self.all & !node.marks[0] & !node.marks[1]
    }

    fn score_move(
        &mut self,
        node: Node,
        bit: usize,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.budget.spend()?;
        let left = self.empty(node).count_ones() as Score - 1;
        if node.completing[0] >> bit & 1 == 1 {
            return Ok(if self.misere { -left - 1 } else { left + 1 });
        }
        let own = node.marks[0] | 1 << bit;
        let completing = node.completing[0] | completing(&self.lines[node.mover][bit], own);
        let next = Node {
            mover: node.mover.opponent(),
            marks: [node.marks[1], own],
            completing: [node.completing[1], completing],
        };
        Ok(-self.score(next, left, -beta, -alpha)?)
    }

    /// The score for the side to move, with `left` empty cells; outside the window, a bound.
    fn score(
        &mut self,
        node: Node,
        left: Score,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let empty = self.empty(node);
        let [own, other] = node.completing.map(|cells| cells & empty);
        let moves = match self.misere {
            _ if empty == 0 => return Ok(0),
            true if own == empty => return Ok(-left),
            // A cell that the other side dare not take can be saved for later.
            true => [empty & !own & !other, other & !own],
            false if own != 0 => return Ok(left),
            false => [if other == 0 { empty } else { other }, 0],
        };
        let (mut lower, mut upper) = self.table.get(node).unwrap_or((1 - left, left - 1));
        if lower >= beta || lower == upper {
            return Ok(lower);
        }
        if upper <= alpha {
            return Ok(upper);
        }
        let (alpha, beta) = (alpha.max(lower), beta.min(upper));
        let mut best = -Score::MAX;
        for mut untried in moves {
            while untried != 0 && best < beta {
                let bit = untried.trailing_zeros() as usize;
                untried &= untried - 1;
                best = best.max(self.score_move(node, bit, alpha.max(best), beta)?);
            }
        }
        if best > alpha {
            lower = best;
        }
        if best < beta {
            upper = best;
        }
        self.table.insert(node, lower, upper);
        Ok(best)
    }
}

impl Table {
    /// At most 32 MiB.
    fn new(empty_cells: usize) -> Self {
        Self(vec![0; 1 << (empty_cells * 6 / 5).clamp(1, 22)])
    }

    fn get(&self, node: Node) -> Option<(Score, Score)> {
        let (key, slot) = self.locate(node);
        let entry = self.0[slot];
        (entry >> 16 == key).then_some(((entry >> 8) as Score, entry as Score))
    }

    fn insert(&mut self, node: Node, lower: Score, upper: Score) {
        let (key, slot) = self.locate(node);
        self.0[slot] = key << 16 | u64::from(lower as u8) << 8 | u64::from(upper as u8);
    }

    /// The key is never 0, as in an unused slot, because the root is never looked up.
    fn locate(&self, node: Node) -> (u64, usize) {
        let key = u64::from(node.marks[0]) << MOST_EMPTY | u64::from(node.marks[1]);
        (key, (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.0.len().ilog2())) as usize)
    }
}
