//! Defences that are sure to stop every line, so that no search is needed.

use super::bits::{CellSet, LineSet, cells_in};
use super::layout::{BitLayout, ForcingNode};

/// The potential of a finished line. Each cell that a line lacks halves it.
const WHOLE: u32 = 1 << 16;
/// At this potential a pairing is too rare to be worth looking for.
const TOO_MUCH_TO_PAIR: u32 = 2 * WHOLE;

/// Whether every line of the side to move can be blocked.
pub fn holds(layout: &BitLayout, ForcingNode { own: lines, empty, .. }: ForcingNode) -> bool {
    let potential: u32 = layout.gaps(lines, empty).map(|gap| WHOLE >> gap.count_ones()).sum();
    // Erdős and Selfridge: always taking the cell of most potential keeps it from growing.
    potential < WHOLE / 2 || potential < TOO_MUCH_TO_PAIR && can_be_paired(layout, lines, empty)
}

/// Looks greedily for separate pairs of cells such that each line holds a pair. The defender then
/// answers one cell of a pair with the other.
fn can_be_paired(layout: &BitLayout, mut lines: LineSet, mut free: CellSet) -> bool {
    while let Some(tightest) = layout.gaps(lines, free).min_by_key(|gap| gap.count_ones()) {
        let pairs = cells_in(tightest)
            .flat_map(|a| cells_in(tightest & ((1 << a) - 1)).map(move |b| (a, b)));
        let merit = |&(a, b): &(usize, usize)| {
            let a = layout.through(a) & lines;
            let b = layout.through(b) & lines;
            let urgency = |lines| layout.gaps(lines, free).map(urgency).sum::<i32>();
            // The pair settles the lines that hold both cells, and takes a cell from the others.
            2 * urgency(a & b) - urgency(a ^ b)
        };
        let Some((a, b)) = pairs.max_by_key(merit) else { return false };
        lines &= !(layout.through(a) & layout.through(b));
        free &= !(1 << a | 1 << b);
    }
    true
}

/// How badly a line with these free cells needs its pair. One with only two has no other to choose.
fn urgency(gap: CellSet) -> i32 {
    match gap.count_ones() {
        ..=2 => 64,
        3 => 8,
        4 => 4,
        5 => 3,
        _ => 2,
    }
}
