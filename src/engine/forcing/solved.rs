//! The positions solved so far.

use crate::engine::pool::Lease;
use crate::engine::table::Table;

/// A hash of each side's lines.
type LineHashes = [u64; 2];

/// Each slot holds a key's signature, and the answer in its lowest bit.
pub struct Solved(Table<u64>);

impl Solved {
    /// Every two empty cells double the table, up to 32 MiB.
    pub fn new(empty_cells: usize, lease: Lease) -> Self {
        Self(Table::new((4 + empty_cells / 2).min(22), lease))
    }

    pub fn get(&self, key: LineHashes) -> Option<bool> {
        let (slot, signature) = self.locate(key);
        let entry = self.0.get(slot);
        if entry & !1 == signature { Some(entry & 1 == 1) } else { None }
    }

    pub fn insert(&mut self, key: LineHashes, answer: bool) {
        let (slot, signature) = self.locate(key);
        self.0.set(slot, signature | u64::from(answer));
    }

    /// The slot says nothing of the signature, so all 63 bits of that tell keys in one slot apart.
    fn locate(&self, [own, other]: LineHashes) -> (usize, u64) {
        let slot = self.0.slot_by_low_bits(own.wrapping_sub(other));
        (slot, (own ^ other.rotate_left(21)) & !1)
    }
}
