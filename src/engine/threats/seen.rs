//! What is known of the positions seen so far. Of two that share a slot, the newer is kept.

use super::field::Field;
use crate::engine::pool::Lease;
use crate::engine::table::Table;

/// Each slot holds a position's key, and what is known of it.
pub struct Seen<T>(Table<Option<(u64, T)>>);

impl<T: Copy> Seen<T> {
    /// With slots that are numbered with so many bits.
    pub fn new(bits: usize, lease: Lease) -> Self {
        Self(Table::new(bits, lease))
    }

    pub fn get(&self, field: &Field) -> Option<T> {
        let (key, known) = self.0.get(self.0.slot_by_high_bits(field.key()))?;
        if key == field.key() { Some(known) } else { None }
    }

    pub fn insert(&mut self, field: &Field, known: T) {
        self.0.set(self.0.slot_by_high_bits(field.key()), Some((field.key(), known)));
    }
}
