//! What one side's live lines promise it in the next few moves.

use super::bits::{CellSet, LineSet, cells_in, has_several, without_lowest};
use super::layout::BitLayout;
use crate::engine::hash::scrambled;

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The cells that complete a line.
    pub wins: CellSet,
    /// The cells that leave a line one short.
    pub threats: CellSet,
    /// The cells that are in several lines that lack two.
    crossings: CellSet,
    /// The same for any lines with the same gaps, however they came about.
    pub hash: u64,
}

impl Outlook {
    pub fn new(layout: &BitLayout, lines: LineSet, empty: CellSet) -> Self {
        let mut outlook = Self::default();
        for gap in layout.gaps(lines, empty) {
            let rest = without_lowest(gap);
            let pair = if has_several(rest) { 0 } else { gap };
            outlook.wins |= if rest == 0 { gap } else { 0 };
            outlook.crossings |= outlook.threats & pair;
            outlook.threats |= pair;
            outlook.hash = outlook.hash.wrapping_add(scrambled(gap));
        }
        outlook
    }

    /// For each move that makes two threats at once, the cells in which it can be prevented.
    pub fn forks(
        self,
        layout: &BitLayout,
        lines: LineSet,
        empty: CellSet,
    ) -> impl Iterator<Item = CellSet> {
        cells_in(self.crossings).filter_map(move |cell| {
            let gaps = layout.gaps(lines & layout.through(cell), empty & !(1 << cell));
            let wins = gaps.filter(|&gap| !has_several(gap)).fold(0, |all, gap| all | gap);
            let spoilers = if has_several(without_lowest(wins)) { 0 } else { wins };
            has_several(wins).then_some(spoilers | 1 << cell)
        })
    }
}
