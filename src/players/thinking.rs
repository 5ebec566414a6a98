//! The clock that the engine is handed.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use crate::engine::Budget;

/// Asks whether the answer is no longer wanted.
pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// For work that is always wanted to its end.
pub const NEVER: Cancelled = &|| false;

/// Runs a search that may take this long.
pub fn within<T>(time: Duration, cancelled: Cancelled, search: impl FnOnce(&mut Budget) -> T) -> T {
    // The clock starts when it is first read, which a move on 3×3 never does.
    let start = OnceCell::new();
    let clock = || match start.get_or_init(Instant::now).elapsed() {
        elapsed if elapsed >= time || cancelled() => 1.0,
        elapsed => elapsed.div_duration_f64(time),
    };
    search(&mut Budget::new(&clock))
}
