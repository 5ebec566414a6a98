//! A memory of positions, of fixed size, in which the newest entry takes the slot.

use super::field::Field;

pub struct Table<T>(Vec<Option<(u64, T)>>);

impl<T: Copy> Table<T> {
    pub fn new(slots: usize) -> Self {
        Self(vec![None; slots])
    }

    pub fn get(&self, field: &Field) -> Option<T> {
        let (key, entry) = self.0[self.slot(field)]?;
        (key == field.key()).then_some(entry)
    }

    pub fn insert(&mut self, field: &Field, entry: T) {
        let slot = self.slot(field);
        self.0[slot] = Some((field.key(), entry));
    }

    fn slot(&self, field: &Field) -> usize {
        (((field.key() >> 32) * self.0.len() as u64) >> 32) as usize
    }
}
