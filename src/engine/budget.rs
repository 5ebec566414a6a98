use std::mem;

use super::pool::{Lease, POOL};

/// How often a search looks at the clock, in nodes.
const NODES_PER_LOOK: u64 = 256;

/// The share of a budget after which it is nearly spent.
const LATE: f64 = 0.75;

/// The budget has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// How much searching may still be done, by the clock or by effort.
pub struct Budget<'a> {
    /// The share of the time that has gone: 1 or more when it is up, or the search is cancelled.
    clock: &'a dyn Fn() -> f64,
    /// The most nodes, if they are limited.
    effort: Option<u64>,
    /// The share at which the search in hand must stop.
    until: f64,
    nodes: u64,
    next_look: u64,
}

impl<'a> Budget<'a> {
    pub fn new(clock: &'a dyn Fn() -> f64) -> Self {
        Self { clock, effort: None, until: 1.0, nodes: 0, next_look: 0 }
    }

    pub fn unlimited() -> Self {
        Self::new(&|| 0.0)
    }

    /// A budget that also ends after so many nodes, which is the same on every machine.
    pub fn with_effort(&self, effort: u64) -> Self {
        Self { effort: Some(effort), ..Self::new(self.clock) }
    }

    /// The positions searched, or the simulations run, so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Space for a table. A search by effort waits for it, so that other searches can't change its result.
    pub(super) fn lease(&self) -> Lease {
        POOL.lease(self.effort.is_some())
    }

    /// Runs a search on this share of what is left.
    pub fn share<T>(&mut self, share: f64, search: impl FnOnce(&mut Self) -> T) -> T {
        let used = self.used().min(self.until);
        let sooner = used + share * (self.until - used);
        let until = mem::replace(&mut self.until, sooner);
        let found = search(self);
        self.until = until;
        found
    }

    /// Runs a search of at most so many nodes, and counts them.
    pub fn part<T>(&mut self, effort: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut part = self.with_effort(effort);
        let found = search(&mut part);
        self.nodes += part.nodes;
        found
    }

    /// Runs a search that is so short that it need never stop.
    pub fn regardless<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut unlimited = Self::unlimited();
        let found = search(&mut unlimited);
        self.nodes += unlimited.nodes;
        found
    }

    /// Counts one node.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.next_look {
            if self.is_spent() {
                return Err(Spent);
            }
            let stride = self.effort.map_or(NODES_PER_LOOK, |effort| effort.min(NODES_PER_LOOK));
            self.next_look = self.nodes + stride;
        }
        self.nodes += 1;
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        self.used() >= self.until
    }

    pub(super) fn is_nearly_spent(&self) -> bool {
        self.used() >= LATE * self.until
    }

    fn used(&self) -> f64 {
        let time = (self.clock)();
        match self.effort {
            Some(effort) => time.max(self.nodes as f64 / effort as f64),
            None => time,
        }
    }
}
