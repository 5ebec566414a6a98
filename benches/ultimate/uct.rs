//! The yardstick: textbook UCT with random playouts.

use std::ops::Range;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe::game::{Cell, Outcome, Ultimate};

use crate::bits::{Bits, Step};

const EXPLORATION: f32 = 0.7;
/// How often it looks at the clock, which is as often as the engine does.
const SIMULATIONS_PER_LOOK: u64 = 256;

pub struct Uct {
    nodes: Vec<UctNode>,
    first_moves: Range<usize>,
    rng: Xoshiro256PlusPlus,
    pub simulations: u64,
}

struct UctNode {
    step: Step,
    wins: f32,
    visits: f32,
    replies: Range<usize>,
}

impl UctNode {
    fn new(step: Step) -> Self {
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

impl Uct {
    pub fn search(position: Ultimate, time: Duration, seed: u64) -> Self {
        let start = Instant::now();
        let root = Bits::new(position);
        let nodes: Vec<_> = root.legal_moves().map(UctNode::new).collect();
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut uct = Self { first_moves: 0..nodes.len(), nodes, rng, simulations: 0 };
        while start.elapsed() < time {
            for _ in 0..SIMULATIONS_PER_LOOK {
                uct.simulations += 1;
                uct.simulate(uct.first_moves.clone(), uct.simulations as f32, root);
            }
        }
        uct
    }

    /// The most visited move.
    pub fn choice(&self) -> Cell {
        let moves = &self.nodes[self.first_moves.clone()];
        moves.iter().max_by(|a, b| a.visits.total_cmp(&b.visits)).unwrap().step.cell()
    }

    /// Plays one game through one of these moves.
    fn simulate(&mut self, moves: Range<usize>, total: f32, mut state: Bits) -> Outcome {
        let log_of_total = total.ln();
        // Floats that are not negative sort as their bits do.
        let index = moves.max_by_key(|&it| self.nodes[it].urgency(log_of_total).to_bits()).unwrap();
        let UctNode { step, visits, .. } = self.nodes[index];
        let mover = state.turn;
        let outcome = if let Some(outcome) = state.play(step) {
            outcome
        } else if visits == 0.0 {
            self.playout(state)
        } else {
            if self.nodes[index].replies.is_empty() {
                let first = self.nodes.len();
                self.nodes.extend(state.legal_moves().map(UctNode::new));
                self.nodes[index].replies = first..self.nodes.len();
            }
            self.simulate(self.nodes[index].replies.clone(), visits, state)
        };
        self.nodes[index].wins += match outcome {
            Outcome::Win(winner) if winner == mover => 1.0,
            Outcome::Win(_) => 0.0,
            Outcome::Draw => 0.5,
        };
        self.nodes[index].visits += 1.0;
        outcome
    }

    fn playout(&mut self, mut state: Bits) -> Outcome {
        loop {
            if let Some(outcome) = state.play(state.random_move(&mut self.rng)) {
                return outcome;
            }
        }
    }
}
