//! The clock of one turn. It doesn't charge a bot for waiting on a busy machine.

use std::time::{Duration, Instant};

use crate::host::platform::Activity;

/// How often the clock looks at the bot. An answer that comes sooner costs no look at all.
pub const SLICE: Duration = Duration::from_millis(10);
/// Bots written for CodinGame overrun their time by up to 16 ms.
const ALLOWANCE: Duration = Duration::from_millis(25);
/// However busy the machine, a turn ends after this many times its limit.
const MOST_PATIENCE: u32 = 100;
/// A gap of this length between two looks means that the referee itself was stopped, as by Ctrl-Z.
const STOPPED: Duration = Duration::from_secs(2);

/// How the time of threads that run at once counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charging {
    OneCore,
    AllCores,
}

pub struct Clock {
    limit: Duration,
    charging: Charging,
    looked: Instant,
    lasted: Duration,
    /// Slice by slice, for working or for sleeping.
    charged: Duration,
    processor_time_at_first: Duration,
    last_look: Option<Activity>,
}

impl Clock {
    pub fn start(limit: Duration, charging: Charging, now: Instant) -> Self {
        Self {
            limit,
            charging,
            looked: now,
            lasted: Duration::ZERO,
            charged: Duration::ZERO,
            processor_time_at_first: Duration::ZERO,
            last_look: None,
        }
    }

    pub fn is_up(&mut self, now: Instant, look: impl FnOnce() -> Activity) -> bool {
        let passed = now - self.looked;
        if passed >= SLICE {
            self.add(if passed < STOPPED { passed } else { Duration::ZERO }, look());
            self.looked = now;
        }
        let limit = self.limit + ALLOWANCE;
        self.used(self.looked) > limit || self.lasted > limit * MOST_PATIENCE
    }

    fn add(&mut self, passed: Duration, activity: Activity) {
        self.lasted += passed;
        match &self.last_look {
            Some(before) => self.charged += charge(before, &activity, passed),
            None => {
                self.charged = SLICE;
                self.processor_time_at_first = activity.processor_time;
            }
        }
        self.last_look = Some(activity);
    }

    /// What the bot has been charged so far.
    pub fn used(&self, now: Instant) -> Duration {
        let total = self.last_look.as_ref().map_or(Duration::ZERO, |it| it.processor_time);
        // This takes in the children that live too briefly to be seen.
        let mut worked = total.saturating_sub(self.processor_time_at_first);
        if self.charging == Charging::OneCore {
            worked = worked.min(self.lasted);
        }
        self.charged.max(worked) + (now - self.looked).min(SLICE)
    }

    /// Lets it run on for a while.
    pub fn extend(&mut self, more: Duration) {
        self.limit = self.used(self.looked).max(self.limit) + more;
    }
}

/// A busy bot pays for its time on a core, and a sleeping one for the time that passed.
fn charge(before: &Activity, now: &Activity, passed: Duration) -> Duration {
    let mut worked = Duration::ZERO;
    let mut waited = Duration::ZERO;
    for (id, thread) in &now.threads {
        let earlier = before.threads.get(id).copied().unwrap_or_default();
        worked += thread.on_a_core.saturating_sub(earlier.on_a_core);
        waited += thread.waiting_for_a_core.saturating_sub(earlier.waiting_for_a_core);
    }
    // A wait for a core is not counted until it is over.
    if now.threads.values().any(|thread| thread.is_busy) {
        worked.min(passed)
    } else {
        // Much more than a slice means that the referee itself was held up.
        passed.saturating_sub(waited).min(5 * SLICE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::platform::Thread;

    /// With the allowance, a bot has 125 ms.
    const LIMIT: Duration = Duration::from_millis(100);

    /// The milliseconds until a turn is up, if it is looked at every `step` of them. `threads` tells
    /// what the bot has done after so many looks.
    fn lasts(step: u64, threads: impl Fn(u64) -> Vec<Thread>) -> u64 {
        lasts_with(Charging::OneCore, step, |looks| Activity {
            threads: (0..).zip(threads(looks)).collect(),
            ..Activity::default()
        })
    }

    fn lasts_with(charging: Charging, step: u64, activity: impl Fn(u64) -> Activity) -> u64 {
        let start = Instant::now();
        let mut clock = Clock::start(LIMIT, charging, start);
        let mut looks = 1;
        loop {
            let now = start + Duration::from_millis(step * looks);
            if clock.is_up(now, || activity(looks)) {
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
    fn a_minute_in_which_the_referee_is_stopped_costs_nothing() {
        let start = Instant::now();
        let mut clock = Clock::start(LIMIT, Charging::AllCores, start);
        for milliseconds in [10, 20, 60_020, 60_030] {
            assert!(!clock.is_up(start + Duration::from_millis(milliseconds), Activity::default));
        }
        assert_eq!(clock.used(start + Duration::from_millis(60_030)), 3 * SLICE);
    }

    #[test]
    fn unseen_children_are_charged_and_four_cores_cost_four_times_only_where_all_count() {
        let on_four_cores = |looks| Activity {
            threads: [(0, thread(true, 0, 0))].into(),
            processor_time: Duration::from_millis(40 * looks),
            ..Activity::default()
        };
        assert_eq!(lasts_with(Charging::OneCore, 10, on_four_cores), 130);
        assert_eq!(lasts_with(Charging::AllCores, 10, on_four_cores), 50);
    }

    #[test]
    fn a_turn_ends_even_if_the_bot_never_gets_a_core() {
        assert_eq!(lasts(10, |looks| vec![thread(true, 0, 10 * looks)]), 12_510);
    }
}
