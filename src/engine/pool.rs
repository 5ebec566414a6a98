//! The space that all the searches of a process share for their tables and trees.
//!
//! A search that a clock limits takes what there is, and makes do. One that effort limits must
//! play the same however many run beside it, so when the pool is short it waits for the reserve.

use std::collections::TryReserveError;
use std::hint::black_box;
use std::sync::{Mutex, MutexGuard, PoisonError};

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
    reserve: Mutex<()>,
}

impl Pool {
    pub const fn new(bytes: usize) -> Self {
        Self { free: Mutex::new(bytes), reserve: Mutex::new(()) }
    }

    /// A lease of nothing yet. A search has one at a time, so that it never waits for itself.
    pub fn lease(&'static self, waits: bool) -> Lease {
        Lease { pool: self, waits, bytes: 0, reserve: None }
    }
}

/// One table's part of a pool, which goes back when it is dropped.
pub struct Lease {
    pool: &'static Pool,
    waits: bool,
    /// What it holds of the shared space.
    bytes: usize,
    reserve: Option<MutexGuard<'static, ()>>,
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
        if self.reserve.is_none() {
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
            self.reserve = Some(lock(&self.pool.reserve));
        }
        leaving_spare(bytes, allocate).is_ok()
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        *lock(&self.pool.free) += self.bytes;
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

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;

    use super::*;

    /// Doubles a table that allocates nothing until it is refused, and gives its size.
    fn largest(lease: &mut Lease) -> usize {
        let mut bytes = 0;
        let mut next = 1024;
        while lease.grow(next, || Ok(())) {
            bytes = next;
            next *= 2;
        }
        bytes
    }

    #[test]
    fn searches_share_the_pool_and_give_it_back() {
        static POOL: Pool = Pool::new(SHARED);
        let mut leases = [(); 8].map(|()| POOL.lease(false));
        let sizes = leases.each_mut().map(largest);
        assert!(sizes.iter().sum::<usize>() + RESERVE <= 256 * MIB, "{sizes:?}");
        assert!(sizes[0] == 128 * MIB && sizes[7] > 0, "{sizes:?}");
        drop(leases);
        assert_eq!(*lock(&POOL.free), SHARED);
    }

    #[test]
    fn searches_that_wait_get_as_much_from_an_empty_pool_but_one_at_a_time() {
        static FULL: Pool = Pool::new(SHARED);
        static EMPTY: Pool = Pool::new(0);
        let alone = largest(&mut FULL.lease(true));
        assert_eq!(alone, 32 * MIB);
        let holders = AtomicUsize::new(0);
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    let mut lease = EMPTY.lease(true);
                    assert_eq!(largest(&mut lease), alone);
                    assert_eq!(holders.fetch_add(1, Ordering::SeqCst), 0);
                    thread::yield_now();
                    holders.fetch_sub(1, Ordering::SeqCst);
                });
            }
        });
    }

    #[test]
    fn a_failed_allocation_takes_nothing() {
        static POOL: Pool = Pool::new(SHARED);
        let mut lease = POOL.lease(false);
        assert!(!lease.grow(MIB, || Vec::<u8>::new().try_reserve(usize::MAX)));
        assert_eq!(*lock(&POOL.free), SHARED);
    }
}
