//! The space that all the searches of a process share for their tables and trees.
//!
//! A search that a clock limits takes what there is, and makes do. One that effort limits must
//! play the same however many run beside it, so when the pool is short it waits for the reserve.

#[cfg(test)]
mod tests;

use std::collections::TryReserveError;
use std::hint::black_box;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub const MIB: usize = 1 << 20;
/// With the reserve, this leaves 16 of the promised 256 MiB to the rest of the program.
const SHARED: usize = 192 * MIB;
/// Only one search at a time uses the reserve.
const RESERVE: usize = 48 * MIB;
/// What a table must leave for other allocations, since their failure would end the process.
const SPARE: usize = 8 * MIB;
/// A table up to this size isn't worth the system calls that check for the spare.
const TRIFLE: usize = 32 * 1024;

pub static POOL: Pool = Pool::new(SHARED);

pub struct Pool {
    free: Mutex<usize>,
    is_reserve_taken: Mutex<bool>,
    reserve_returned: Condvar,
}

impl Pool {
    pub const fn new(bytes: usize) -> Self {
        Self {
            free: Mutex::new(bytes),
            is_reserve_taken: Mutex::new(false),
            reserve_returned: Condvar::new(),
        }
    }

    /// A lease of nothing yet. A search has one at a time, so that it never waits for itself.
    pub fn lease(&'static self, waits: bool) -> Lease {
        Lease { pool: self, waits, bytes: 0, has_reserve: false }
    }

    fn take_reserve(&self) {
        let waited = self.reserve_returned.wait_while(lock(&self.is_reserve_taken), |taken| *taken);
        *waited.unwrap_or_else(PoisonError::into_inner) = true;
    }
}

/// One table's part of a pool, which goes back when it is dropped.
pub struct Lease {
    pool: &'static Pool,
    waits: bool,
    /// What it holds of the shared space.
    bytes: usize,
    has_reserve: bool,
}

impl Lease {
    /// Lets `allocate` bring the table to this size in all. False if the pool or the system refuses.
    pub fn grow(
        &mut self,
        bytes: usize,
        allocate: impl FnOnce() -> Result<(), TryReserveError>,
    ) -> bool {
        // What the reserve couldn't hold is refused always, and not only on a busy day.
        if self.waits && !fits(bytes, RESERVE) {
            return false;
        }
        if !self.has_reserve {
            let mut free = lock(&self.pool.free);
            let available = *free + self.bytes;
            if fits(bytes, available) {
                let granted = leaving_spare(bytes, allocate).is_ok();
                if granted {
                    *free = available - bytes;
                    self.bytes = bytes;
                }
                return granted;
            }
            if !self.waits {
                return false;
            }
            drop(free);
            self.pool.take_reserve();
            self.has_reserve = true;
        }
        leaving_spare(bytes, allocate).is_ok()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        *lock(&self.pool.free) += self.bytes;
        if self.has_reserve {
            *lock(&self.pool.is_reserve_taken) = false;
            self.pool.reserve_returned.notify_one();
        }
    }
}

/// Empties a table that is about to be dropped. glibc keeps a freed block of up to 32 MiB for the
/// thread that used it, outside any pool, but gives the system back what is cut off a block.
pub fn release<T>(table: &mut Vec<T>) {
    table.clear();
    table.shrink_to(1);
}

/// A table leaves half its size free: for its old copy while it doubles, and then for later searches.
fn fits(bytes: usize, available: usize) -> bool {
    bytes + bytes / 2 <= available
}

fn leaving_spare(
    bytes: usize,
    allocate: impl FnOnce() -> Result<(), TryReserveError>,
) -> Result<(), TryReserveError> {
    if bytes <= TRIFLE {
        return allocate();
    }
    let mut spare = Vec::<u8>::new();
    spare.try_reserve_exact(SPARE)?;
    // The compiler would remove an allocation that nothing uses.
    black_box(&mut spare);
    let result = allocate();
    release(&mut spare);
    result
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
