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
