//! The depth-first search for one answer: can one side force a line?

use super::bits::{CellSet, cells_in, has_several};
use super::defence;
use super::layout::{BitLayout, ForcingNode, MOST_CELLS};
use super::outlook::Outlook;
use super::solved::Solved;
use crate::engine::Budget;
use crate::engine::budget::Spent;

/// How many of a defender's moves are checked for a sure defence before any is searched.
const GLANCES: usize = 12;

/// What the side to move is trying for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Win,
    AvoidLoss,
}

impl Target {
    /// What the other side must do to thwart it.
    fn opposed(self) -> Self {
        match self {
            Self::Win => Self::AvoidLoss,
            Self::AvoidLoss => Self::Win,
        }
    }

    /// What a line that lacks 2, 3, 4 or more cells adds to each of them: first for the mover's
    /// lines, then for the other side's. Tuned for the fewest nodes.
    fn line_weights(self) -> [[u32; 4]; 2] {
        match self {
            Self::Win => [[48, 20, 8, 4], [14, 4, 2, 1]],
            Self::AvoidLoss => [[64, 26, 2, 1], [32, 16, 14, 7]],
        }
    }
}

pub struct ForcingSearch<'a, 'b> {
    layout: &'a BitLayout,
    solved: Solved,
    budget: &'a mut Budget<'b>,
    /// The count of nodes at which the question in hand is put off.
    deadline: u64,
}

impl<'a, 'b> ForcingSearch<'a, 'b> {
    pub fn new(layout: &'a BitLayout, budget: &'a mut Budget<'b>) -> Self {
        let solved = Solved::new(layout.cells.len(), budget.lease());
        Self { layout, solved, budget, deadline: 0 }
    }

    /// Whether the side to move reaches its target, if so many nodes can tell.
    pub fn ask(
        &mut self,
        node: ForcingNode,
        target: Target,
        nodes: u64,
    ) -> Result<Option<bool>, Spent> {
        self.deadline = self.budget.nodes().saturating_add(nodes);
        match self.achieves(node, target) {
            Err(Spent) if self.budget.nodes() >= self.deadline => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn spend(&mut self) -> Result<(), Spent> {
        if self.budget.nodes() < self.deadline { self.budget.spend() } else { Err(Spent) }
    }

    fn achieves(&mut self, node: ForcingNode, target: Target) -> Result<bool, Spent> {
        self.spend()?;
        let layout = self.layout;
        let own = Outlook::new(layout, node.own, node.empty);
        if own.wins != 0 {
            return Ok(true);
        }
        let other = Outlook::new(layout, node.other, node.empty);
        if has_several(other.wins) {
            return Ok(false);
        }
        if let Some(block) = cells_in(other.wins).next() {
            return Ok(!self.achieves(layout.play(node, block), target.opposed())?);
        }
        if own.forks(layout, node.own, node.empty).next().is_some() {
            return Ok(true);
        }
        if target == Target::AvoidLoss && node.other == 0 {
            return Ok(true);
        }
        // The two targets have different answers, so one of them inverts its hash.
        let key = [if target == Target::Win { own.hash } else { !own.hash }, other.hash];
        if let Some(answer) = self.solved.get(key) {
            return Ok(answer);
        }
        let answer = if target == Target::Win && defence::holds(layout, node) {
            false
        } else {
            // A move must spoil every fork of the other side, or put it off with a threat.
            let spoilers =
                other.forks(layout, node.other, node.empty).fold(node.empty, |a, b| a & b);
            self.any_achieves(node, target, spoilers | own.threats)?
        };
        self.solved.insert(key, answer);
        Ok(answer)
    }

    fn any_achieves(
        &mut self,
        node: ForcingNode,
        target: Target,
        mut moves: CellSet,
    ) -> Result<bool, Spent> {
        let layout = self.layout;
        let weights = weights(layout, node, target);
        let heaviest = |moves| cells_in(moves).max_by_key(|&cell| weights[cell]);
        if target == Target::AvoidLoss {
            // A move that holds with no search beats a likelier one that needs a deep proof.
            let mut unseen = moves;
            for _ in 0..GLANCES {
                let Some(cell) = heaviest(unseen) else { break };
                unseen &= !(1 << cell);
                self.spend()?;
                if defence::holds(layout, layout.play(node, cell)) {
                    return Ok(true);
                }
            }
        }
        let alive = node.own | node.other;
        while let Some(cell) = heaviest(moves) {
            if !self.achieves(layout.play(node, cell), target.opposed())? {
                return Ok(true);
            }
            // A cell whose lines all pass through this one can do no better.
            let elsewhere = layout.gaps(alive & !layout.through(cell), node.empty);
            moves &= elsewhere.fold(0, |all, gap| all | gap);
        }
        Ok(false)
    }
}

/// How promising each move looks.
pub fn weights(layout: &BitLayout, node: ForcingNode, target: Target) -> [u32; MOST_CELLS] {
    let mut weights = [0; MOST_CELLS];
    for (lines, by_gap) in [node.own, node.other].into_iter().zip(target.line_weights()) {
        for gap in layout.gaps(lines, node.empty) {
            let weight = by_gap[(gap.count_ones() as usize).clamp(2, 5) - 2];
            for cell in cells_in(gap) {
                weights[cell] += weight;
            }
        }
    }
    weights
}
