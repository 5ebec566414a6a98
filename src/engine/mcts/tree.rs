//! The search tree. It keeps the mean result of each move, and a proof where it finds one.
//!
//! A result runs from -1, a loss, to 1, a win. The only function beyond arithmetic is the square
//! root, which every machine rounds alike.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Guess, Judge, State};
use crate::engine::expected::squeezed;
use crate::engine::pool::{Lease, MIB, release};
use crate::engine::{Analysis, Budget, Expected, Proof};
use crate::game::{Cells, Value};

/// A full tree stops growing. After that, only playouts tell the search anything new.
const MAX_BYTES: usize = 128 * MIB;
/// The room that a tree starts with, in nodes.
const FIRST_NODES: usize = 1024;
/// No position has more moves.
const MOST_MOVES: usize = u8::MAX as usize;
/// Playouts are cheaper than a guess at every reply, so a move makes do with them this long.
const PLAYOUTS: f32 = 8.0;
/// A long search would become too narrow, so it explores by at least this share of the fourth root
/// of its visits.
const WIDENING: f32 = 0.14;
/// How much the final choice distrusts moves that it knows little of.
const CAUTION: f32 = 0.5;
/// Once a move is proved to win, the others get this long to be proved too.
const SIMULATIONS_AFTER_A_WIN: u64 = 2_000;

/// A move, seen by the side that makes it.
#[derive(Clone, Copy)]
struct TreeNode<M> {
    step: M,
    proved: Option<Value>,
    reply_count: u8,
    first_reply: u32,
    mean: f32,
    /// A float stops counting where an integer would overflow.
    visits: f32,
    /// One over the square root of the visits, kept because it is slow to work out.
    doubt: f32,
}

impl<M: Copy> TreeNode<M> {
    #[inline(always)]
    fn new(step: M, guess: Guess) -> Self {
        let (proved, mean) = match guess {
            Guess::Proved(value) => (Some(value), result(value)),
            Guess::Lead(lead) => (None, squeezed(lead)),
        };
        Self { step, proved, mean, visits: 1.0, doubt: 1.0, first_reply: 0, reply_count: 0 }
    }

    fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.reply_count)
    }

    /// The mean, moved by this many times its uncertainty.
    fn bound(&self, spread: f32) -> f32 {
        self.mean + spread * self.doubt
    }

    /// Any hope is better than a proved loss.
    fn merit(&self) -> f32 {
        self.proved.map_or(self.bound(-CAUTION).max((-1.0_f32).next_up()), result)
    }
}

/// What one simulation tells the side that moved first in it.
struct Simulation {
    result: f32,
    proved: Option<Value>,
}

type MoveOf<J> = <<J as Judge>::State as State>::Move;

pub struct Tree<J: Judge> {
    root: J::State,
    judge: J,
    first_moves: Range<usize>,
    nodes: Vec<TreeNode<MoveOf<J>>>,
    lease: Lease,
    is_full: bool,
}

impl<J: Judge> Tree<J> {
    pub fn new(root: J::State, mut judge: J, candidates: Cells, lease: Lease) -> Self {
        let mut nodes = Vec::with_capacity(FIRST_NODES);
        judge.guess(&root, |step, guess| nodes.push(TreeNode::new(step, guess)));
        nodes.retain(|node| candidates.contains(node.step.into()));
        Self { root, judge, first_moves: 0..nodes.len(), nodes, lease, is_full: false }
    }

    /// The analysis lists only the moves that the tree holds.
    pub fn search(&mut self, budget: &mut Budget) -> Analysis {
        let mut done = 0;
        let mut limit = self.limit(0);
        while limit.is_none_or(|limit| done < limit) && budget.spend().is_ok() {
            done += 1;
            let mut state = self.root;
            let simulation = self.simulate(&mut state, self.first_moves.clone(), done as f32);
            if simulation.proved.is_some() {
                limit = [limit, self.limit(done)].into_iter().flatten().min();
            }
        }
        let moves = &self.nodes[self.first_moves.clone()];
        let choice = moves.iter().max_by(|a, b| a.merit().total_cmp(&b.merit()));
        let proof = |value| Proof { value, plies: None };
        let best: Cells = choice.iter().map(|node| node.step.into()).collect();
        let proofs = moves.iter().map(|node| (node.step.into(), node.proved.map(proof)));
        let estimates = moves.iter().map(|node| (node.step.into(), Expected::estimated(node.mean)));
        Analysis { moves: proofs.collect(), best, estimates: Vec::new() }
            .with_estimates(estimates.collect())
    }

    /// How many simulations are worth running in all, if what is proved after so many sets a limit.
    fn limit(&self, done: u64) -> Option<u64> {
        let mut values = self.nodes[self.first_moves.clone()].iter().map(|node| node.proved);
        if values.clone().all(|value| value.is_some()) {
            Some(done)
        } else if values.any(|value| value == Some(Value::Win)) {
            Some(done + SIMULATIONS_AFTER_A_WIN)
        } else {
            None
        }
    }

    /// Runs one simulation through one of these moves, of which some must be unproved.
    fn simulate(&mut self, state: &mut J::State, moves: Range<usize>, visits: f32) -> Simulation {
        let (index, can_draw) = self.select(moves, visits);
        let mut node = self.nodes[index];
        state.play(node.step);
        let found = if node.reply_count > 0 {
            self.follow(&mut node, state)
        } else {
            self.look_into(&mut node, state)
        };
        let result = node.proved.map_or(found, result);
        node.visits += 1.0;
        node.doubt = 1.0 / node.visits.sqrt();
        node.mean += (result - node.mean) / node.visits;
        self.nodes[index] = node;
        // Proved moves are never simulated, but the mover would take a sure draw over this one.
        let prefers_draw = can_draw && node.mean < 0.0;
        Simulation { result: if prefers_draw { 0.0 } else { result }, proved: node.proved }
    }

    /// The most promising unproved move, and whether another is a proved draw.
    fn select(&self, moves: Range<usize>, visits: f32) -> (usize, bool) {
        // UCB1, with the number of binary digits for its logarithm.
        let spread = J::EXPLORATION * ((u32::BITS - (visits as u32).leading_zeros()) as f32).sqrt();
        let spread = spread.max(WIDENING * visits.sqrt().sqrt());
        let mut best = moves.start;
        let mut highest = i32::MIN;
        let mut can_draw = false;
        for (index, node) in moves.clone().zip(&self.nodes[moves]) {
            let promise =
                select_unpredictable(node.proved.is_none(), rank(node.bound(spread)), i32::MIN);
            best = select_unpredictable(promise > highest, index, best);
            highest = highest.max(promise);
            can_draw |= node.proved == Some(Value::Draw);
        }
        (best, can_draw)
    }

    /// Takes the simulation on through a move's replies.
    #[inline(always)]
    fn follow(&mut self, node: &mut TreeNode<MoveOf<J>>, state: &mut J::State) -> f32 {
        let reply = self.simulate(state, node.replies(), node.visits);
        if reply.proved.is_some() {
            node.proved = self.value_before(node.replies());
        }
        -reply.result
    }

    /// Ends the simulation at a move whose replies are not yet in the tree.
    fn look_into(&mut self, node: &mut TreeNode<MoveOf<J>>, state: &J::State) -> f32 {
        let played_out = self.judge.play_out(state).map(|result| -result);
        if played_out.is_some() && node.visits < PLAYOUTS || !self.has_room() {
            return played_out.unwrap_or(node.mean);
        }
        let first = self.nodes.len();
        self.judge.guess(state, |step, guess| self.nodes.push(TreeNode::new(step, guess)));
        node.first_reply = first as u32;
        node.reply_count = (self.nodes.len() - first) as u8;
        node.proved = self.value_before(node.replies());
        let replies = self.nodes[first..].iter().map(|reply| reply.mean);
        played_out.unwrap_or_else(|| -replies.fold(-1.0, f32::max))
    }

    /// Whether the moves of one more position fit, once the tree has doubled if it must and can.
    fn has_room(&mut self) -> bool {
        if !self.is_full && self.nodes.len() + MOST_MOVES > self.nodes.capacity() {
            let doubled = 2 * self.nodes.capacity();
            let more = doubled - self.nodes.len();
            let bytes = doubled * size_of::<TreeNode<MoveOf<J>>>();
            self.is_full =
                bytes > MAX_BYTES || !self.lease.grow(bytes, || self.nodes.try_reserve_exact(more));
        }
        !self.is_full
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<TreeNode<MoveOf<J>>>()
    }

    /// The value of the move that these are all the replies to, if their proofs settle it.
    fn value_before(&self, replies: Range<usize>) -> Option<Value> {
        let replies = &self.nodes[replies];
        let best = replies.iter().filter_map(|node| node.proved).max()?;
        let is_settled = best == Value::Win || replies.iter().all(|node| node.proved.is_some());
        if is_settled { Some(best.reversed()) } else { None }
    }
}

impl<J: Judge> Drop for Tree<J> {
    fn drop(&mut self) {
        release(&mut self.nodes);
    }
}

/// Whole numbers in the same order. A browser can choose between those without a branch.
fn rank(number: f32) -> i32 {
    let bits = number.to_bits().cast_signed();
    bits ^ ((bits >> 31) & i32::MAX)
}

pub fn result(value: Value) -> f32 {
    match value {
        Value::Loss => -1.0,
        Value::Draw => 0.0,
        Value::Win => 1.0,
    }
}
