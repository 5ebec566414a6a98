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
    pub fn start(limit: Duration, now: Instant) -> Self {
        Self { limit, started: now, looked: now, charged: Duration::ZERO, activity: None }
    }

    pub fn is_up(&mut self, now: Instant, look: impl FnOnce() -> Activity) -> bool {
        let passed = now - self.looked;
        if passed >= SLICE {
            let activity = look();
            self.charged += match &self.activity {
                Some(before) => charge(before, &activity, passed),
                None => SLICE,
            };
            self.looked = now;
            self.activity = Some(activity);
        }
        let limit = self.limit + ALLOWANCE;
        self.charged > limit || now - self.started > limit * MOST_PATIENCE
    }
}

/// A busy bot pays for its time on a core, and a sleeping one for the time that passed.
fn charge(before: &Activity, now: &Activity, passed: Duration) -> Duration {
    let mut worked = Duration::ZERO;
    let mut waited = Duration::ZERO;
    for (id, thread) in now {
        let earlier = before.get(id).copied().unwrap_or_default();
        worked += thread.on_a_core.saturating_sub(earlier.on_a_core);
        waited += thread.waiting_for_a_core.saturating_sub(earlier.waiting_for_a_core);
    }
    if before.values().chain(now.values()).any(|thread| thread.is_busy) {
        worked.min(passed)
    } else {
        // Much more than a slice means that the referee itself was held up, as by Ctrl-Z.
        passed.saturating_sub(waited).min(5 * SLICE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Thread;

    /// With the allowance, a bot has 125 ms.
    const LIMIT: Duration = Duration::from_millis(100);

    /// The milliseconds until a turn is up, if it is looked at every `step` of them. `threads` tells
    /// what the bot has done after so many looks.
    fn lasts(step: u64, threads: impl Fn(u64) -> Vec<Thread>) -> u64 {
        let start = Instant::now();
        let mut clock = Clock::start(LIMIT, start);
        let mut looks = 1;
        loop {
            let now = start + Duration::from_millis(step * looks);
            if clock.is_up(now, || (0..).zip(threads(looks)).collect()) {
                return step * looks;
            }
            looks += 1;
        }
    }

    fn thread(is_busy: bool, worked: u64, waited: u64) -> Thread {
        let on_a_core = Duration::from_millis(worked);
        Thread { is_busy, on_a_core, waiting_for_a_core: Duration::from_millis(waited) }
    }

    #[test]
    fn a_bot_that_works_or_sleeps_pays_for_the_time_that_passes() {
        assert_eq!(lasts(10, |looks| vec![thread(true, 10 * looks, 0)]), 130);
        assert_eq!(lasts(10, |looks| vec![thread(true, 10 * looks, 0); 4]), 130);
        assert_eq!(lasts(10, |_| vec![thread(false, 0, 0)]), 130);
        assert_eq!(lasts(10, |_| Vec::new()), 130);
    }

    #[test]
    fn a_bot_does_not_pay_for_waiting_for_a_core() {
        assert_eq!(lasts(10, |looks| vec![thread(true, looks, 9 * looks)]), 1170);
        assert_eq!(lasts(10, |looks| vec![thread(false, 0, 5 * looks)]), 250);
    }

    #[test]
    fn a_bot_pays_little_for_a_referee_that_is_held_up() {
        assert_eq!(lasts(1000, |_| vec![thread(false, 0, 0)]), 4000);
    }

    #[test]
    fn a_turn_ends_even_if_the_bot_never_gets_a_core() {
        assert_eq!(lasts(10, |looks| vec![thread(true, 0, 10 * looks)]), 12_510);
    }
}
