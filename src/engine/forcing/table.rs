//! The answers found so far.

/// 32 MiB. The system hands out zeroed pages only as they are used, so a short search pays little.
const MOST_SLOTS_LOG: usize = 22;

/// A hash of each side's lines.
type Key = [u64; 2];

/// Each slot holds a key's signature, and the answer in its lowest bit.
pub struct Table(Vec<u64>);

impl Table {
    pub fn new(empty_cells: usize) -> Self {
        Self(vec![0; 1 << (4 + empty_cells / 2).min(MOST_SLOTS_LOG)])
    }

    pub fn get(&self, key: Key) -> Option<bool> {
        let (slot, signature) = self.locate(key);
        (self.0[slot] & !1 == signature).then_some(self.0[slot] & 1 == 1)
    }

    pub fn insert(&mut self, key: Key, answer: bool) {
        let (slot, signature) = self.locate(key);
        self.0[slot] = signature | u64::from(answer);
    }

    /// The slot says nothing of the signature, so all 63 bits of that tell keys in one slot apart.
    fn locate(&self, [own, other]: Key) -> (usize, u64) {
        let slot = own.wrapping_sub(other) as usize & (self.0.len() - 1);
        (slot, (own ^ other.rotate_left(21)) & !1)
    }
}
