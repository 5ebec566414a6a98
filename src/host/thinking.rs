//! The clock that the engine is handed.

use std::cell::OnceCell;
use std::time::Duration;

use web_time::Instant;

use crate::coach::THINKING_TIME;
use crate::engine::{self, Analysis, Budget, Notes};
use crate::game::{Board, Cell, Rng};
use crate::players::Computer;

/// Asks whether the answer is no longer wanted.
pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// For work that is always wanted to its end.
pub const NEVER: Cancelled = &|| false;

/// So that a computer's move is seen to happen, and doesn't land with the person's.
pub const PAUSE: Duration = Duration::from_millis(400);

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

/// The move of one of our own players, in the time that it has.
pub fn choose(
    computer: &Computer,
    board: Board,
    notes: &mut Notes,
    rng: &mut Rng,
    cancelled: Cancelled,
) -> Option<Cell> {
    let time = match computer {
        Computer::Level(level) => level.time(),
        Computer::Learner(_) => Duration::MAX,
    };
    within(time, cancelled, |budget| computer.choose(board, notes, rng, budget))
}

/// The analysis behind a tip, in the time that a person will wait for it.
pub fn study(board: Board, cancelled: Cancelled) -> Analysis {
    within(THINKING_TIME, cancelled, |budget| engine::analyze(board, budget))
}
