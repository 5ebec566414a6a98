//! The simulations that grow a tree. They find the mean result of each move, or a proof.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::node::{Results, TreeNode, result};
use super::tree::Tree;
use super::{Judge, State};
use crate::engine::Budget;
use crate::game::Value;

/// Playouts are cheaper than a guess at every reply, so a move makes do with them this long.
const PLAYOUTS: f32 = 8.0;
/// At each move on its way back, a result is drawn this far towards the best mean there. So a move
/// is blamed less for the poor replies that were tried after it.
const PULL_OF_THE_BEST: f32 = 0.15;
/// Once a move is proved to win, the others get this long to be proved too.
const SIMULATIONS_AFTER_A_WIN: u64 = 2_000;

/// What a simulation tells the side that moved first in it. One that regrows a branch counts as many.
struct Simulation {
    results: Results,
    is_proved: bool,
}

/// The move to simulate next, and what the others beside it offer.
struct Selection {
    index: usize,
    highest_mean: Rank,
    second_mean: Rank,
    can_draw: bool,
}

type NodeOf<J> = TreeNode<<<J as Judge>::State as State>::Move>;

pub struct TreeSearch<'a, 'clock, J: Judge> {
    pub tree: &'a mut Tree<J::State>,
    pub judge: J,
    pub budget: &'a mut Budget<'clock>,
}

impl<J: Judge> TreeSearch<'_, '_, J> {
    pub fn run(mut self) {
        let moves = self.tree.first_moves();
        let mut visits: f32 = self.tree.nodes[moves.clone()].iter().map(|it| it.visits - 1.0).sum();
        let mut done = 0;
        let mut limit = self.limit(0);
        while limit.is_none_or(|limit| done < limit) && self.budget.spend().is_ok() {
            done += 1;
            self.tree.make_room();
            let mut state = self.tree.root;
            let simulation = self.simulate(&mut state, moves.clone(), visits + 1.0);
            visits += simulation.results.count;
            if simulation.is_proved {
                limit = [limit, self.limit(done)].into_iter().flatten().min();
            }
        }
    }

    /// How many simulations are worth running in all, if what is proved after so many sets a limit.
    fn limit(&self, done: u64) -> Option<u64> {
        let mut values = self.tree.nodes[self.tree.first_moves()].iter().map(|node| node.proved);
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
        let Selection { index, highest_mean, second_mean, can_draw } = self.select(moves, visits);
        let mut node = self.tree.nodes[index];
        let best_other =
            if Rank::of(node.mean) == highest_mean { second_mean } else { highest_mean };
        state.play(node.step);
        let results = if node.is_pruned() {
            self.regrow(&mut node, state)
        } else {
            self.go_through(&mut node, state)
        };
        node.visit(results);
        self.tree.nodes[index] = node;
        // Proved moves are never simulated, but the mover would take a sure draw over this one.
        let prefers_draw = can_draw && node.mean < 0.0;
        let found = if prefers_draw { 0.0 } else { node.proved.map_or(results.mean, result) };
        let best = best_other.max(Rank::of(node.mean)).number();
        Simulation {
            results: Results { mean: found + PULL_OF_THE_BEST * (best - found), ..results },
            is_proved: node.proved.is_some(),
        }
    }

    /// Picks the unproved move with the highest hope.
    #[inline(always)]
    fn select(&self, moves: Range<usize>, visits: f32) -> Selection {
        // With the usual logarithm in place of the root, a long search becomes too narrow.
        let spread = J::EXPLORATION * visits.sqrt().sqrt();
        let lowest = Rank::of(f32::MIN);
        let mut highest_hope = lowest;
        let mut selection = Selection {
            index: moves.start,
            highest_mean: lowest,
            second_mean: lowest,
            can_draw: false,
        };
        for (index, node) in moves.clone().zip(&self.tree.nodes[moves]) {
            let hope =
                select_unpredictable(node.proved.is_none(), Rank::of(node.bound(spread)), lowest);
            selection.index = select_unpredictable(hope > highest_hope, index, selection.index);
            highest_hope = highest_hope.max(hope);
            let mean = Rank::of(node.mean);
            selection.second_mean = selection.second_mean.max(mean.min(selection.highest_mean));
            selection.highest_mean = selection.highest_mean.max(mean);
            selection.can_draw |= node.proved == Some(Value::Draw);
        }
        selection
    }

    /// Takes the simulation on through a move's replies, if the tree has them.
    #[inline(always)]
    fn go_through(&mut self, node: &mut NodeOf<J>, state: &mut J::State) -> Results {
        if node.reply_count == 0 {
            return Results { mean: self.look_into(node, state), count: 1.0 };
        }
        let reply = self.simulate(state, node.replies(), node.visits);
        if reply.is_proved {
            node.proved = self.value_before(node.replies());
        }
        Results { mean: -reply.results.mean, ..reply.results }
    }

    /// Searches below a pruned move afresh, for twice as long as before. One simulation at a time
    /// would only find again what was pruned, and a full tree would never see any further.
    #[cold]
    fn regrow(&mut self, node: &mut NodeOf<J>, state: &J::State) -> Results {
        let mut regrown = node.unvisited();
        loop {
            let results = self.go_through(&mut regrown, &mut state.clone());
            regrown.visit(results);
            let is_done = regrown.visits >= 2.0 * node.visits || regrown.proved.is_some();
            if is_done || !self.tree.has_room() || self.budget.spend().is_err() {
                break;
            }
        }
        node.first_reply = regrown.first_reply;
        node.reply_count = regrown.reply_count;
        node.proved = regrown.proved;
        node.shortfall(&regrown)
    }

    /// Ends the simulation at a move whose replies are not yet in the tree.
    fn look_into(&mut self, node: &mut NodeOf<J>, state: &J::State) -> f32 {
        let played_out = self.judge.play_out(state).map(|result| -result);
        if let Some(result) = played_out
            && node.visits < PLAYOUTS
        {
            return result;
        }
        let nodes = &mut self.tree.nodes;
        let first = nodes.len();
        self.judge.guess(state, |step, guess| nodes.push(TreeNode::new(step, guess)));
        node.first_reply = first as u32;
        node.reply_count = (nodes.len() - first) as u8;
        let best_reply = nodes[first..].iter().map(|reply| reply.mean).fold(-1.0, f32::max);
        node.proved = self.value_before(node.replies());
        played_out.unwrap_or(-best_reply)
    }

    /// The value of the move that these are all the replies to, if their proofs settle it.
    fn value_before(&self, replies: Range<usize>) -> Option<Value> {
        let replies = &self.tree.nodes[replies];
        let best = replies.iter().filter_map(|node| node.proved).max()?;
        let is_settled = best == Value::Win || replies.iter().all(|node| node.proved.is_some());
        if is_settled { Some(best.reversed()) } else { None }
    }
}

/// A float as a whole number, in the same order. A browser can choose between those without a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(i32);

impl Rank {
    fn of(number: f32) -> Self {
        Self(flipped_below_zero(number.to_bits().cast_signed()))
    }

    fn number(self) -> f32 {
        f32::from_bits(flipped_below_zero(self.0).cast_unsigned())
    }
}

/// A negative float's other bits count the wrong way.
fn flipped_below_zero(bits: i32) -> i32 {
    bits ^ ((bits >> 31) & i32::MAX)
}
