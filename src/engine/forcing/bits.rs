//! Sets of cells and of lines, as the bits of one number.

use std::iter;

/// One bit for each cell that is empty at the root.
pub type CellSet = u64;

/// One bit for each line that a side can still make at the root.
pub type LineSet = u128;

/// The numbers of the cells, lowest first.
pub fn cells_in(mut set: CellSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set = without_lowest(set);
        Some(lowest)
    })
}

/// The numbers of the lines, lowest first.
pub fn lines_in(mut set: LineSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

pub fn without_lowest(set: CellSet) -> CellSet {
    set & set.wrapping_sub(1)
}

pub fn has_several(set: CellSet) -> bool {
    without_lowest(set) != 0
}
