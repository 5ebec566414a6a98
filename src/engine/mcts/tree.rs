//! The search tree, which is kept from move to move, and pruned when it is full.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;
use std::ops::Range;

use super::node::TreeNode;
use super::{Judge, State};
use crate::engine::pool::{Lease, MIB, release};
use crate::engine::{Analysis, Budget, Expected, Proof};
use crate::game::Cells;

/// The trees of two players fit in the pool.
const MAX_BYTES: usize = 64 * MIB;
/// The room that a tree starts with, in nodes.
const FIRST_NODES: usize = 1024;
/// No position has more moves.
const MOST_MOVES: usize = u8::MAX as usize;
/// A full tree first drops the replies to moves with fewer visits than this.
const FEW_VISITS: f32 = 16.0;

pub struct Tree<S: State> {
    pub root: S,
    /// How many moves the root has. They come first among the nodes.
    first_moves: usize,
    /// A move's replies lie side by side, somewhere after it.
    pub nodes: Vec<TreeNode<S::Move>>,
    lease: Lease,
}

impl<S: State> Tree<S> {
    pub fn new(root: S, judge: &mut impl Judge<State = S>, lease: Lease) -> Self {
        let mut nodes = Vec::with_capacity(FIRST_NODES);
        judge.guess(&root, |step, guess| nodes.push(TreeNode::new(step, guess)));
        Self { root, first_moves: nodes.len(), nodes, lease }
    }

    /// The tree of a position, which is part of the kept one if that has come as far.
    pub fn of<'a>(
        root: S,
        kept: &'a mut Option<Self>,
        judge: &mut impl Judge<State = S>,
        budget: &Budget,
    ) -> &'a mut Self {
        let advanced = kept.take().and_then(|tree| tree.advanced_to(root));
        kept.insert(advanced.unwrap_or_else(|| Self::new(root, judge, budget.lease())))
    }

    fn advanced_to(mut self, root: S) -> Option<Self> {
        let moves = self.find(root, self.root, self.first_moves(), 2)?;
        self.root = root;
        self.keep(moves, 0.0);
        Some(self)
    }

    /// The moves of the wanted position, if it is within so many plies of this one.
    fn find(&self, wanted: S, state: S, moves: Range<usize>, plies: u8) -> Option<Range<usize>> {
        for node in self.nodes[moves].iter().filter(|node| node.reply_count > 0) {
            let mut next = state;
            next.play(node.step);
            if next == wanted {
                return Some(node.replies());
            }
            if plies > 1
                && let Some(found) = self.find(wanted, next, node.replies(), plies - 1)
            {
                return Some(found);
            }
        }
        None
    }

    pub fn first_moves(&self) -> Range<usize> {
        0..self.first_moves
    }

    /// Leaves the root only these moves.
    pub fn narrow_to(&mut self, candidates: Cells) {
        let mut count = 0;
        for index in self.first_moves() {
            if candidates.contains(self.nodes[index].step.into()) {
                self.nodes[count] = self.nodes[index];
                count += 1;
            }
        }
        self.first_moves = count;
    }

    /// For the moves of one more position.
    pub fn has_room(&self) -> bool {
        self.nodes.len() + MOST_MOVES <= self.nodes.capacity()
    }

    /// A full tree doubles if it can, and else is cut back to a half.
    #[inline]
    pub fn make_room(&mut self) {
        if self.has_room() {
            return;
        }
        let capacity = self.nodes.capacity();
        let bytes = 2 * capacity * size_of::<TreeNode<S::Move>>();
        let more = 2 * capacity - self.nodes.len();
        if bytes <= MAX_BYTES && self.lease.grow(bytes, || self.nodes.try_reserve_exact(more)) {
            return;
        }
        let mut fewest_visits = FEW_VISITS;
        while self.nodes.len() > capacity / 2 {
            self.keep(self.first_moves(), fewest_visits);
            fewest_visits *= 2.0;
        }
    }

    /// Makes these the first moves, and keeps below them the replies to moves with enough visits.
    /// The nodes slide down in the order in which they lie, so that none is overwritten too soon.
    fn keep(&mut self, first_moves: Range<usize>, fewest_visits: f32) {
        self.first_moves = first_moves.len();
        // Where the replies that have yet to slide are, and where their move now is.
        let mut waiting = BinaryHeap::new();
        let mut sliding = first_moves;
        let mut end = 0;
        loop {
            for old in sliding {
                let mut node = self.nodes[old];
                if node.visits < fewest_visits {
                    node.prune();
                }
                if node.reply_count > 0 {
                    waiting.push(Reverse((node.first_reply, end as u32)));
                }
                self.nodes[end] = node;
                end += 1;
            }
            let Some(Reverse((_, parent))) = waiting.pop() else { break };
            let parent = &mut self.nodes[parent as usize];
            sliding = parent.replies();
            parent.first_reply = end as u32;
        }
        self.nodes.truncate(end);
    }

    /// It lists only the moves that the tree holds.
    pub fn analysis(&self) -> Analysis {
        let moves = &self.nodes[self.first_moves()];
        let cell = |node: &TreeNode<S::Move>| node.step.into();
        let proof = |value| Proof { value, plies: None };
        let proofs = moves.iter().map(|node| (cell(node), node.proved.map(proof)));
        let estimates = moves.iter().map(|node| (cell(node), Expected::estimated(node.mean)));
        let choice = self.best_of(self.first_moves());
        let line =
            iter::successors(choice, |node| self.best_of(node.replies())).map(cell).collect();
        let analysis = Analysis::new(proofs.collect(), choice.into_iter().map(cell).collect());
        Analysis { line, ..analysis.with_estimates(estimates.collect()) }
    }

    fn best_of(&self, moves: Range<usize>) -> Option<&TreeNode<S::Move>> {
        let moves = self.nodes[moves].iter();
        moves.max_by(|a, b| {
            a.merit().total_cmp(&b.merit()).then(a.stamina().total_cmp(&b.stamina()))
        })
    }
}

impl<S: State> Drop for Tree<S> {
    fn drop(&mut self) {
        release(&mut self.nodes);
    }
}
