//! The depth-first search for one answer: can one side force a line?

use super::bits::{CellSet, cells_in, has_several};
use super::defence;
use super::layout::{Layout, MOST_CELLS, Node};
use super::outlook::Outlook;
use super::table::Table;
use crate::engine::Budget;
use crate::engine::budget::Spent;

/// How many of a defender's moves are checked for a sure defence before any is searched.
const GLANCES: usize = 12;

/// What the side to move is trying for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    AvoidLoss,
}

impl Aim {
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

pub struct Search<'a, 'b> {
    layout: &'a Layout,
    table: Table,
    budget: &'a mut Budget<'b>,
    /// The count of nodes at which the question in hand is put off.
    deadline: u64,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(layout: &'a Layout, budget: &'a mut Budget<'b>) -> Self {
        Self { layout, table: Table::new(layout.cells.len()), budget, deadline: 0 }
    }

    /// Whether the side to move achieves its aim, if so many nodes can tell.
    pub fn ask(&mut self, node: Node, aim: Aim, nodes: u64) -> Result<Option<bool>, Spent> {
        self.deadline = self.budget.nodes().saturating_add(nodes);
        match self.achieves(node, aim) {
            Err(Spent) if self.budget.nodes() >= self.deadline => Ok(None),
            answer => answer.map(Some),
        }
    }

    fn spend(&mut self) -> Result<(), Spent> {
        if self.budget.nodes() < self.deadline { self.budget.spend() } else { Err(Spent) }
    }

    fn achieves(&mut self, node: Node, aim: Aim) -> Result<bool, Spent> {
        self.spend()?;
        let layout = self.layout;
        let [own, other] = [node.own, node.other].map(|it| Outlook::new(layout, it, node.empty));
        if own.wins != 0 || has_several(other.wins) {
            return Ok(own.wins != 0);
        }
        if let Some(block) = cells_in(other.wins).next() {
            return Ok(!self.achieves(layout.play(node, block), aim.opposed())?);
        }
        if own.forks(layout, node.own, node.empty).next().is_some() {
            return Ok(true);
        }
        if aim == Aim::AvoidLoss && node.other == 0 {
            return Ok(true);
        }
        let key = [if aim == Aim::Win { own.hash } else { !own.hash }, other.hash];
        if let Some(answer) = self.table.get(key) {
            return Ok(answer);
        }
        let answer = if aim == Aim::Win && defence::holds(layout, node) {
            false
        } else {
            // A move must spoil every fork of the other side, or put it off with a threat.
            let spoilers =
                other.forks(layout, node.other, node.empty).fold(node.empty, |a, b| a & b);
            self.any_achieves(node, aim, spoilers | own.threats)?
        };
        self.table.insert(key, answer);
        Ok(answer)
    }

    fn any_achieves(&mut self, node: Node, aim: Aim, mut moves: CellSet) -> Result<bool, Spent> {
        let layout = self.layout;
        let weights = weights(layout, node, aim);
        let heaviest = |moves| cells_in(moves).max_by_key(|&cell| weights[cell]);
        if aim == Aim::AvoidLoss {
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
            if !self.achieves(layout.play(node, cell), aim.opposed())? {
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
pub fn weights(layout: &Layout, node: Node, aim: Aim) -> [u32; MOST_CELLS] {
    let mut weights = [0; MOST_CELLS];
    for (lines, by_gap) in [node.own, node.other].into_iter().zip(aim.line_weights()) {
        for gap in layout.gaps(lines, node.empty) {
            let weight = by_gap[(gap.count_ones() as usize).clamp(2, 5) - 2];
            cells_in(gap).for_each(|cell| weights[cell] += weight);
        }
    }
    weights
}
