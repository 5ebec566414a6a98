//! The clock of one turn. It doesn't charge a bot for waiting on a busy machine.

use std::time::{Duration, Instant};

use crate::platform::Activity;

/// How often the clock looks at the bot. An answer that comes sooner costs no look at all.
pub const SLICE: Duration = Duration::from_millis(10);
/// Bots written for CodinGame overrun their time by up to 16 ms.
const ALLOWANCE: Duration = Duration::from_millis(25);
/// However busy the machine, a turn ends after this many times its limit.
const MOST_PATIENCE: u32 = 100;

pub struct Clock {
    limit: Duration,
    started: Instant,
    looked: Instant,
    charged: Duration,
    activity: Option<Activity>,
}

impl Clock {
    pub fn start(limit: Duration) -> Self {
        let now = Instant::now();
        Self { limit, started: now, looked: now, charged: Duration::ZERO, activity: None }
    }

    pub fn is_up(&mut self, look: impl FnOnce() -> Activity) -> bool {
        let passed = self.looked.elapsed();
        if passed >= SLICE {
            let now = look();
            self.looked = Instant::now();
            self.charged +=
                self.activity.as_ref().map_or(SLICE, |before| charge(before, &now, passed));
            self.activity = Some(now);
        }
        let limit = self.limit + ALLOWANCE;
        self.charged > limit || self.started.elapsed() > limit * MOST_PATIENCE
    }
}

/// A busy bot pays for its time on a core, and a sleeping one for the time that passed.
fn charge(before: &Activity, now: &Activity, passed: Duration) -> Duration {
    let (mut worked, mut waited) = (Duration::ZERO, Duration::ZERO);
    for (id, thread) in now {
        let earlier = before.get(id).copied().unwrap_or_default();
        worked += thread.on_a_core.saturating_sub(earlier.on_a_core);
        waited += thread.waiting_for_a_core.saturating_sub(earlier.waiting_for_a_core);
    }
    if [before, now].iter().any(|threads| threads.values().any(|thread| thread.is_busy)) {
        worked.min(passed)
    } else {
        // Much more than a slice means that the referee itself was held up, as by Ctrl-Z.
        passed.saturating_sub(waited).min(5 * SLICE)
    }
}
