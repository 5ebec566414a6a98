//! The slots in which a search keeps what it has found.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::hash::scrambled;
use super::pool::{Lease, release};

/// The first size of the map of used slots.
const FEWEST_USED: usize = 256;
/// Once one slot in this many is used, an array of them all is worth its making.
const SPARSENESS: usize = 32;

/// Numbered slots, which all start at the default. Most searches are short, so it holds only the
/// used slots until they are many.
///
/// Short of space, several numbers share a slot. So an entry must say which position it is about.
pub struct Table<T> {
    slots: usize,
    used: HashMap<usize, T, BuildHasherDefault<SlotHasher>>,
    /// Empty until it takes over from `used`. Its length is a power of two.
    all: Vec<T>,
    lease: Lease,
}

impl<T: Copy + Default> Table<T> {
    /// A table whose slots are numbered with so many bits.
    pub fn new(bits: usize, lease: Lease) -> Self {
        Self { slots: 1 << bits, used: HashMap::default(), all: Vec::new(), lease }
    }

    /// The slot that a hash's highest bits name.
    pub fn slot_by_high_bits(&self, hash: u64) -> usize {
        (hash >> (u64::BITS - self.slots.trailing_zeros())) as usize
    }

    /// The slot that a hash's lowest bits name.
    pub fn slot_by_low_bits(&self, hash: u64) -> usize {
        hash as usize & (self.slots - 1)
    }

    #[inline]
    pub fn get(&self, slot: usize) -> T {
        if self.all.is_empty() {
            return self.get_used(slot);
        }
        self.all[slot & (self.all.len() - 1)]
    }

    #[inline]
    pub fn set(&mut self, slot: usize, entry: T) {
        if self.all.is_empty() {
            return self.set_used(slot, entry);
        }
        let last = self.all.len() - 1;
        self.all[slot & last] = entry;
    }

    /// The map's code is kept out of line, where it doesn't slow a long search.
    #[cold]
    #[inline(never)]
    fn get_used(&self, slot: usize) -> T {
        self.used.get(&slot).copied().unwrap_or_default()
    }

    #[cold]
    #[inline(never)]
    fn set_used(&mut self, slot: usize, entry: T) {
        if self.used.len() < self.used.capacity() {
            self.used.insert(slot, entry);
        } else {
            self.grow();
            self.set(slot, entry);
        }
    }

    fn grow(&mut self) {
        let entries = FEWEST_USED.max(2 * self.used.len());
        let more = entries - self.used.len();
        // A map keeps spare room, but less than as much again.
        let bytes = 2 * entries * size_of::<(usize, T)>();
        if entries > self.slots / SPARSENESS
            || !self.lease.grow(bytes, || self.used.try_reserve(more))
        {
            self.make_array();
        }
    }

    /// Moves the entries to the largest array that can be had.
    fn make_array(&mut self) {
        let mut length = self.slots;
        while length > 1
            && !self.lease.grow(length * size_of::<T>(), || self.all.try_reserve_exact(length))
        {
            length /= 2;
        }
        self.all.resize(length, T::default());
        for (slot, entry) in std::mem::take(&mut self.used) {
            self.all[slot & (length - 1)] = entry;
        }
    }
}

impl<T> Drop for Table<T> {
    fn drop(&mut self) {
        release(&mut self.all);
    }
}

/// The standard hasher guards against chosen keys, and would take as long as the search itself.
#[derive(Default)]
struct SlotHasher(u64);

impl Hasher for SlotHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_usize(byte.into());
        }
    }

    fn write_usize(&mut self, slot: usize) {
        self.0 = scrambled(self.0 ^ slot as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::pool::{MIB, Pool};

    const BITS: usize = 18;

    #[test]
    fn it_acts_as_an_array_and_becomes_one_only_when_well_used() {
        static POOL: Pool = Pool::new(8 * MIB);
        let mut table = Table::new(BITS, POOL.lease(false));
        let mut array = vec![0; 1 << BITS];
        for entry in 1..50_000 {
            let slot = table.slot_by_high_bits(scrambled(entry));
            assert_eq!(table.get(slot), array[slot]);
            table.set(slot, entry);
            array[slot] = entry;
            assert!(entry > 5_000 || table.all.is_empty());
        }
        assert_eq!(table.all, array);
    }

    #[test]
    fn short_of_space_it_is_smaller() {
        static SMALL: Pool = Pool::new(MIB / 4);
        static EMPTY: Pool = Pool::new(0);
        for (pool, length) in [(&SMALL, 1 << 14), (&EMPTY, 1)] {
            let mut table = Table::new(BITS, pool.lease(false));
            for entry in 1..50_000 {
                let slot = table.slot_by_low_bits(scrambled(entry));
                table.set(slot, entry);
                assert_eq!(table.get(slot), entry);
            }
            assert_eq!(table.all.len(), length);
        }
    }
}
