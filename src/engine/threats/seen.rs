//! What the search has found of the positions seen so far. It is kept from move to move.

use super::field::Field;
use super::score::{Score, WINNING};
use crate::engine::Budget;
use crate::engine::pool::{Lease, MIB, release};
use crate::game::{Bounds, Cell};

/// The tables of two players fit in the pool.
const MAX_BYTES: usize = 64 * MIB;
const FIRST_PAIRS: usize = 128;

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
pub struct Recollection {
    pub depth: i16,
    pub best: Option<Cell>,
    pub estimate: Score,
    pub bounds: Bounds<Score>,
}

impl Recollection {
    /// The score of a win or a loss that is proved. The game may yet turn out to be shorter.
    pub fn proved(self) -> Option<Score> {
        self.bounds.cutoff(-WINNING, WINNING)
    }

    /// The score that spares a new search, if there is one.
    #[inline(always)]
    pub fn answer(self, depth: i32, alpha: Score, beta: Score) -> Option<Score> {
        let is_deep_enough = i32::from(self.depth) >= depth;
        let Some(score) = self.proved() else {
            return if is_deep_enough { self.bounds.cutoff(alpha, beta) } else { None };
        };
        // A proof is looked into again only where the window asks for a quicker end.
        let is_too_slow = if score > 0 { score <= alpha } else { score >= beta };
        (is_deep_enough || !is_too_slow).then_some(score)
    }

    /// An earlier proof stands, unless this is a quicker one.
    #[inline(always)]
    pub fn over(self, earlier: Option<Self>) -> Self {
        match earlier {
            Some(earlier) if earlier.proved().is_some() && self.proved().is_none() => {
                Self { depth: self.depth, ..earlier }
            }
            _ => self,
        }
    }
}

/// A position's key, and what is known of it.
type Slot = Option<(u64, Recollection)>;

/// It is of one variant.
pub struct Seen {
    /// A position has two slots to choose from. The number of pairs is a power of two.
    pairs: Vec<[Slot; 2]>,
    lease: Lease,
}

impl Seen {
    pub fn new(lease: Lease) -> Self {
        Self { pairs: vec![[None; 2]; FIRST_PAIRS], lease }
    }

    #[inline(always)]
    pub fn get(&self, field: &Field) -> Option<Recollection> {
        let pair = &self.pairs[self.place_of(field.key())];
        pair.iter().flatten().find(|(key, _)| *key == field.key()).map(|&(_, known)| known)
    }

    /// It takes the position's own slot, or else the one that was less work to fill.
    #[inline(always)]
    pub fn insert(&mut self, field: &Field, known: Recollection) {
        let worth = |slot: Slot| match slot {
            Some((key, _)) if key == field.key() => -2,
            None => -1,
            Some((_, other)) => other.depth,
        };
        let place = self.place_of(field.key());
        let pair = &mut self.pairs[place];
        pair[usize::from(worth(pair[1]) < worth(pair[0]))] = Some((field.key(), known));
    }

    /// Doubles until it has so many slots, or no more space. That takes a while, and so is not begun late.
    pub fn grow_to(&mut self, slots: u64, budget: &Budget) {
        while 2 * (self.pairs.len() as u64) < slots && !budget.is_nearly_spent() {
            let half = self.pairs.len();
            let bytes = 2 * half * size_of::<[Slot; 2]>();
            if bytes > MAX_BYTES || !self.lease.grow(bytes, || self.pairs.try_reserve_exact(half)) {
                return;
            }
            for low in 0..half {
                let is_high = |&mut (key, _): &mut (u64, _)| key as usize & half != 0;
                let high = self.pairs[low].each_mut().map(|slot| slot.take_if(is_high));
                self.pairs.push(high);
            }
        }
    }

    fn place_of(&self, key: u64) -> usize {
        key as usize & (self.pairs.len() - 1)
    }
}

impl Drop for Seen {
    fn drop(&mut self) {
        release(&mut self.pairs);
    }
}
