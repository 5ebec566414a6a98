//! The results so far, as sums, so that the order in which games end doesn't matter.

use std::cmp::Reverse;

use super::rating::ratings;
use super::{Plan, Played};
use crate::game::{Mark, Tally, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// For each entry, against each other one.
    pub against: Vec<Vec<Tally>>,
    forfeits: Vec<u64>,
    mistakes: Vec<u64>,
    pub openings_left: Vec<u64>,
}

/// One row of the standings, as JSON and CSV give it.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Standing {
    pub name: String,
    pub points: f64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub forfeits: u64,
    pub elo: f64,
    pub elo_error: f64,
    /// Entries with equal points share it.
    pub rank: usize,
    /// On 3×3, its moves that threw away a win or a draw.
    pub mistakes: Option<u64>,
    #[serde(skip)]
    pub entry: usize,
}

impl Results {
    pub fn new(entries: usize) -> Self {
        Self {
            against: vec![vec![Tally::default(); entries]; entries],
            forfeits: vec![0; entries],
            mistakes: vec![0; entries],
            openings_left: vec![0; entries],
        }
    }

    pub fn add(&mut self, played: &Played) {
        for mark in Mark::BOTH {
            let own = played.seats[mark];
            let value = played.value(mark);
            self.against[own][played.seats[mark.opponent()]].add(value);
            if value == Value::Loss && played.forfeit.is_some() {
                self.forfeits[own] += 1;
            }
        }
        if let Some(mark) = played.left_opening {
            self.openings_left[played.seats[mark]] += 1;
        }
        for mistake in &played.mistakes {
            self.mistakes[played.seats[mistake.mover()]] += 1;
        }
    }

    /// Best first.
    pub fn standings(&self, plan: &Plan) -> Vec<Standing> {
        let total = |row: &Vec<Tally>| {
            row.iter().fold(Tally::default(), |sum, &tally| sum.zip(tally, u64::saturating_add))
        };
        let totals = Vec::from_iter(self.against.iter().map(total));
        let mut standings = Vec::new();
        for (entry, rating) in ratings(&self.against).into_iter().enumerate() {
            let own = totals[entry];
            let ahead = totals.iter().filter(|other| other.points() > own.points()).count();
            standings.push(Standing {
                name: plan.entries[entry].name.clone(),
                points: own.points(),
                wins: own.wins,
                draws: own.draws,
                losses: own.losses,
                forfeits: self.forfeits[entry],
                elo: rating.elo,
                elo_error: rating.error,
                rank: ahead + 1,
                mistakes: plan.variant.is_three_by_three().then_some(self.mistakes[entry]),
                entry,
            });
        }
        standings.sort_by_key(|standing| {
            (standing.rank, standing.forfeits, standing.mistakes, Reverse(standing.wins))
        });
        standings
    }
}

impl Standing {
    /// The rank, after a `=` if it is shared.
    pub fn place(&self, all: &[Self]) -> String {
        let tied = all.iter().filter(|other| other.rank == self.rank).count() > 1;
        format!("{}{}", if tied { "=" } else { "" }, self.rank)
    }
}
