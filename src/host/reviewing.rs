//! The threads that a review is handed.

use std::convert::Infallible;
use std::sync::OnceLock;
use std::time::Duration;

use super::{Cancelled, within};
use crate::coach::{Finding, Probe, Review};
use crate::game::Game;
use crate::host::platform::{cores, in_parallel};

/// Runs a review's searches on all cores. One that is cut short gives no finding.
pub fn probe_all(probes: &[Probe], cancelled: Cancelled) -> Vec<Finding> {
    let findings = vec![OnceLock::new(); probes.len()];
    let Ok(()) = in_parallel::<Infallible>(0..probes.len() as u64, cores().get(), |number| {
        let finding =
            within(Duration::MAX, cancelled, |budget| probes[number as usize].run(budget));
        if !cancelled() {
            findings[number as usize].get_or_init(|| finding);
        }
        Ok(())
    });
    findings.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// A game's whole review, or as much of it as is done when that is no longer wanted.
pub fn review(game: &Game, cancelled: Cancelled) -> Review {
    finish_review(Review::new(game), cancelled)
}

pub fn finish_review(mut review: Review, cancelled: Cancelled) -> Review {
    while !review.is_complete() && !cancelled() {
        review.add(&probe_all(&review.probes(), cancelled));
    }
    review
}
