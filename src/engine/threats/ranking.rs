//! The moves of a position, put in order by ever deeper searches.

use super::field::Field;
use super::network::Network;
use super::proofs::SURELY_QUICKEST;
use super::score::{Score, WINNING, estimated, expected, plies_to_win};
use super::search::{ThreatSearch, doubt_of_rank};
use crate::engine::budget::Spent;
use crate::engine::{Analysis, Goal, Proof};
use crate::game::{Cell, Value};

/// How many of the best moves get a score, where more than the best one is asked for.
const FEW_BEST: usize = 4;
/// No more moves are searched, apart from those that turn out to lose.
const MOST_MOVES: usize = 20;
/// How much deeper each search is than the last.
const DEEPENING: i32 = 16;
/// Each search takes about as many nodes as all before it, and the table has room to spare for that.
const SLOTS_A_NODE: u64 = 3;
/// A quicker win is looked for until the search is this many times as long, and this much longer.
const HASTE_FACTOR: u64 = 2;
const HASTE_NODES: u64 = 5_000;

#[derive(Clone, Copy)]
struct Scored {
    cell: Cell,
    score: Score,
}

pub struct Ranking<'a> {
    field: &'a Field,
    /// The moves that are not proved to lose, the best first.
    open: Vec<Cell>,
    /// The scores of the first few of those, from the last search that came to them.
    estimates: Vec<Scored>,
    /// The moves that are proved to lose, in the order in which that was found.
    lost: Vec<Cell>,
    /// Each is quicker than the one before.
    wins: Vec<Scored>,
    /// The move that led before the last search, for when all of them lose.
    favourite: Option<Cell>,
}

impl<'a> Ranking<'a> {
    /// The moves come most promising first, and none of them wins at once.
    pub fn new(field: &'a Field, open: Vec<Cell>) -> Self {
        let favourite = open.first().copied();
        Self { field, open, estimates: Vec::new(), lost: Vec::new(), wins: Vec::new(), favourite }
    }

    pub fn is_forced(&self) -> bool {
        self.open.len() == 1
    }

    /// What has been found. It lists only the moves that are proved.
    pub fn analysis(mut self, network: &Network) -> Analysis {
        let loss = Proof { value: Value::Loss, plies: None };
        let mut moves = Vec::from_iter(self.lost.iter().map(|&cell| (cell, Some(loss))));
        for &Scored { cell, score } in &self.wins {
            let plies = plies_to_win(self.field, score);
            let plies = (plies <= SURELY_QUICKEST).then_some(plies);
            moves.push((cell, Some(Proof { value: Value::Win, plies })));
        }
        moves.sort_unstable_by_key(|&(cell, _)| cell);
        if let Some(&cell) = self.open.first()
            && !self.estimates.iter().any(|it| it.cell == cell)
        {
            let lead = network.lead(&network.impression(&self.field.after(cell)));
            self.estimates.push(Scored { cell, score: -estimated(lead) });
        }
        let quickest = self.wins.last().map(|win| win.cell);
        let best = quickest.or(self.open.first().copied()).or(self.favourite).into_iter().collect();
        Analysis { moves, best, ..Analysis::default() }
            .with_estimates(self.estimates.iter().map(|it| (it.cell, expected(it.score))).collect())
    }

    pub fn deepen(&mut self, search: &mut ThreatSearch, goal: Goal) -> Result<(), Spent> {
        let wanted = if goal == Goal::EveryMove { FEW_BEST } else { 1 };
        let start = search.budget.nodes();
        let mut enough = u64::MAX;
        for round in 0..2 * self.field.empty().len() as i32 {
            let nodes = search.budget.nodes() - start;
            if self.open.is_empty() || nodes > enough {
                break;
            }
            search.seen.grow_to(SLOTS_A_NODE * nodes, search.budget);
            if !self.wins.is_empty() {
                self.hasten(search, round * DEEPENING)?;
                continue;
            }
            self.favourite = self.open.first().copied();
            self.rank(search, wanted, round * DEEPENING)?;
            if !self.wins.is_empty() {
                enough = HASTE_FACTOR * (search.budget.nodes() - start) + HASTE_NODES;
            }
        }
        Ok(())
    }

    /// Brings the best moves to the front as soon as they are found, and stops at a win.
    fn rank(&mut self, search: &mut ThreatSearch, wanted: usize, depth: i32) -> Result<(), Spent> {
        let mut best: Vec<Scored> = Vec::new();
        let mut place = 0;
        while place < self.open.len().min(MOST_MOVES) && self.wins.is_empty() {
            let cell = self.open[place];
            let to_beat = best.get(wanted - 1).map_or(-WINNING, |last| last.score);
            let score = if best.len() < wanted {
                -search.after(self.field, cell, depth, -WINNING, WINNING)?
            } else {
                search.try_move(self.field, cell, depth, doubt_of_rank(place), to_beat, WINNING)?
            };
            if score <= -WINNING {
                self.lost.push(self.open.remove(place));
                self.estimates.retain(|it| it.cell != cell);
                continue;
            }
            if score >= WINNING {
                self.wins.push(Scored { cell, score });
            }
            if score > to_beat {
                let rank = best.partition_point(|other| other.score >= score);
                best.insert(rank, Scored { cell, score });
                best.truncate(wanted);
                self.open[rank..=place].rotate_right(1);
                if best.len() == wanted {
                    self.estimates.clone_from(&best);
                }
            }
            place += 1;
        }
        self.estimates = best;
        Ok(())
    }

    /// Looks for a win that is quicker than any so far.
    fn hasten(&mut self, search: &mut ThreatSearch, depth: i32) -> Result<(), Spent> {
        for (place, &cell) in self.open.iter().enumerate().take(MOST_MOVES) {
            while let Some(&Scored { score: quickest, .. }) = self.wins.last() {
                let depth = depth - doubt_of_rank(place);
                let score = -search.after(self.field, cell, depth, -quickest - 1, -quickest)?;
                if score <= quickest {
                    break;
                }
                self.wins.retain(|win| win.cell != cell);
                self.wins.push(Scored { cell, score });
            }
        }
        Ok(())
    }
}
