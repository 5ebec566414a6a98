//! What a terminal shows while a tournament runs: who leads, and how much is left.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::cli::output::{progress_bar, progress_style};
use crate::host::platform::complain;
use crate::plain;
use crate::tournament::{Milestone, Plan};
use crate::words::Look;

const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

pub struct Display<'a> {
    plan: &'a Plan,
    look: Look,
    bar: ProgressBar,
    shown: Mutex<Shown>,
}

struct Shown {
    /// What the bar counts.
    things: &'static str,
    leaders_at: Option<Instant>,
}

impl<'a> Display<'a> {
    pub fn new(plan: &'a Plan, look: Look) -> Self {
        let shown = Mutex::new(Shown { things: "", leaders_at: None });
        Self { plan, look, bar: progress_bar(0, ""), shown }
    }

    pub fn notify(&self, notice: &str) {
        self.bar.suspend(|| complain(notice));
    }

    pub fn show(&self, progress: Milestone) {
        if self.bar.is_hidden() {
            return;
        }
        let (things, done, all) = match progress {
            Milestone::Tried(done) => {
                ("entries built and tried", done, self.plan.entries.len() as u64)
            }
            Milestone::Played(done, _) => ("games", done, self.plan.games()),
            Milestone::Reported(done) => ("reports", done, self.plan.ranked() as u64),
        };
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        if shown.things != things {
            shown.things = things;
            self.bar.set_style(progress_style(things));
            self.bar.set_length(all);
            self.bar.set_position(done);
            self.bar.reset_eta();
        }
        self.bar.set_position(done);
        if let Milestone::Played(1.., results) = progress
            && shown.leaders_at.is_none_or(|at| at.elapsed() >= BETWEEN_UPDATES)
        {
            shown.leaders_at = Some(Instant::now());
            self.bar
                .set_message(format!("{}\n", self.look.spell(&plain::leaders(self.plan, results))));
        }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }
}
