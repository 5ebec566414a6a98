use std::ops::{BitAnd, BitOr, Sub};
use std::{array, fmt};

use super::Cell;

/// A set of cells. It never allocates, and it iterates in reading order. `|`, `&` and `-` give the
/// union, intersection and difference, and `collect` makes one.
///
/// ```
/// use tictactoe::game::{Grid, Position};
///
/// let moves = Grid::default().legal_moves();
/// assert!(moves.contains("b2".parse()?));
/// assert_eq!(moves.iter().next(), Some("a1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; 4]);

impl Cells {
    /// Whether the cell is in the set.
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// How many cells the set holds.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds no cell.
    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    /// The cells, in reading order.
    pub const fn iter(&self) -> CellsIter {
        CellsIter(*self)
    }

    /// Every cell of a board of this size.
    pub(super) fn rectangle(columns: u8, rows: u8) -> Self {
        // A word holds four rows of sixteen bits; the product repeats one row in each.
        let four_rows = ((1 << columns) - 1) * 0x0001_0001_0001_0001_u64;
        Self(array::from_fn(|word| {
            let rows_in_word = usize::from(rows).saturating_sub(4 * word).min(4);
            four_rows.unbounded_shr(16 * (4 - rows_in_word as u32))
        }))
    }

    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn set(&mut self, cell: Cell, is_in: bool) {
        let (word, bit) = (&mut self.0[cell.index() / 64], cell.index() % 64);
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }

    pub(crate) const fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    pub(crate) fn without(self, cell: Cell) -> Self {
        self - Self::default().with(cell)
    }

    pub(crate) fn filter(self, keep: impl Fn(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The iterator over [`Cells`].
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let (number, word) = self.0.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        // This clears the lowest bit.
        *word &= *word - 1;
        Some(Cell::from_index(number * 64 + bit))
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut all: B, mut add: F) -> B {
        for (number, mut word) in self.0.0.into_iter().enumerate() {
            while word != 0 {
                all = add(all, Cell::from_index(number * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        all
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CellsIter {}
