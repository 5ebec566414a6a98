/// How often a search looks at the clock, in nodes.
const NODES_PER_LOOK: u64 = 256;

/// The budget has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// How much searching may still be done.
pub struct Budget<'a> {
    /// The share of the time that has gone: 1 or more when it is up, or the search is cancelled.
    clock: &'a dyn Fn() -> f64,
    nodes: u64,
    next_look: u64,
}

impl<'a> Budget<'a> {
    pub fn new(clock: &'a dyn Fn() -> f64) -> Self {
        Self { clock, nodes: 0, next_look: 0 }
    }

    pub fn unlimited() -> Self {
        Self::new(&|| 0.0)
    }

    /// The positions searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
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
            if (self.clock)() >= 1.0 {
                return Err(Spent);
            }
            self.next_look = self.nodes + NODES_PER_LOOK;
        }
        self.nodes += 1;
        Ok(())
    }
}
