//! What the Ultimate benchmarks need.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::engine::{self, Budget, FastUltimate, Move};
use crate::game::{Board, Cell, Rng, Seed, Ultimate, Value};

const EXPLORATION: f32 = 0.7;

/// A search's move, and how many simulations it ran.
pub type Choice = (Option<Cell>, u64);

/// The engine's search.
pub fn engine(position: Ultimate, time: Duration, seed: u64) -> Choice {
    timed(time, seed, |rng, budget| engine::best_move(Board::Ultimate(position), rng, budget))
}

/// The yardstick: textbook UCT with random playouts, over the engine's own fast state.
pub fn plain_uct(position: Ultimate, time: Duration, seed: u64) -> Choice {
    timed(time, seed, |rng, budget| {
        let root = FastUltimate::new(&position);
        let mut nodes = Vec::from_iter(root.legal_moves().map(Node::new));
        let first_moves = 0..nodes.len();
        while budget.spend().is_ok() {
            simulate(&mut nodes, first_moves.clone(), budget.nodes() as f32, root, rng);
        }
        let most_visited = nodes[first_moves].iter().max_by(|a, b| a.visits.total_cmp(&b.visits));
        most_visited.map(|node| node.step.into())
    })
}

fn timed(
    time: Duration,
    seed: u64,
    search: impl FnOnce(&mut Rng, &mut Budget) -> Option<Cell>,
) -> Choice {
    let start = Instant::now();
    let clock = || start.elapsed().div_duration_f64(time);
    let mut budget = Budget::new(&clock);
    (search(&mut Seed(seed).rng(0, 0), &mut budget), budget.nodes())
}

struct Node {
    step: Move,
    wins: f32,
    visits: f32,
    replies: Range<usize>,
}

impl Node {
    fn new(step: Move) -> Self {
        Self { step, wins: 0.0, visits: 0.0, replies: 0..0 }
    }

    /// UCB1.
    fn urgency(&self, log_of_total: f32) -> f32 {
        if self.visits == 0.0 {
            return f32::MAX;
        }
        self.wins / self.visits + EXPLORATION * (log_of_total / self.visits).sqrt()
    }
}

/// Plays one game through one of these moves, and gives the mover's share of the win.
fn simulate(
    nodes: &mut Vec<Node>,
    moves: Range<usize>,
    total: f32,
    mut state: FastUltimate,
    rng: &mut Rng,
) -> f32 {
    let log_of_total = total.ln();
    // Floats that are not negative sort as their bits do.
    let index = moves.max_by_key(|&it| nodes[it].urgency(log_of_total).to_bits()).unwrap_or(0);
    let Node { step, visits, .. } = nodes[index];
    let share = match state.place(step) {
        Some(value) => share_of(value),
        None if visits == 0.0 => 1.0 - playout(state, rng),
        None => {
            if nodes[index].replies.is_empty() {
                let first = nodes.len();
                nodes.extend(state.legal_moves().map(Node::new));
                nodes[index].replies = first..nodes.len();
            }
            let replies = nodes[index].replies.clone();
            1.0 - simulate(nodes, replies, visits, state, rng)
        }
    };
    nodes[index].wins += share;
    nodes[index].visits += 1.0;
    share
}

/// The share of the side to move.
fn playout(mut state: FastUltimate, rng: &mut Rng) -> f32 {
    let mut own_turn = true;
    loop {
        if let Some(value) = state.place(state.random_move(rng)) {
            return if own_turn { share_of(value) } else { 1.0 - share_of(value) };
        }
        own_turn = !own_turn;
    }
}

fn share_of(value: Value) -> f32 {
    match value {
        Value::Loss => 0.0,
        Value::Draw => 0.5,
        Value::Win => 1.0,
    }
}
