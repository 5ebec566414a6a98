//! The results so far, as sums, so that the order in which games end doesn't matter.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::rating::{Rating, ratings, tidy};
use super::{Plan, Played, Verdict};
use crate::game::{Mark, Tally, Value};

/// So that memory stays bounded. A repeat of a later game than these goes unseen.
const MOST_GAMES_REMEMBERED: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// For each entry, against each other one.
    pub against: Vec<Vec<Tally>>,
    counts: Vec<Counts>,
    /// Between two players, a digest of each game, and how many were seen before.
    seen: HashSet<u64>,
    repeats: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    forfeits: u64,
    /// Those that it chose itself.
    moves: u64,
    mistakes: u64,
    openings_left: u64,
}

/// One row of the standings, as JSON gives it.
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
    /// On 3×3, its moves that threw away a win or a draw, if it made any move.
    pub mistakes: Option<u64>,
    /// The games in which it did not play the opening's move.
    pub openings_left: u64,
    #[serde(skip)]
    pub entry: usize,
}

impl Results {
    pub fn new(entries: usize) -> Self {
        Self {
            against: vec![vec![Tally::default(); entries]; entries],
            counts: vec![Counts::default(); entries],
            seen: HashSet::new(),
            repeats: 0,
        }
    }

    pub fn add(&mut self, played: &Played) {
        for mark in Mark::BOTH {
            let own = played.seats[mark];
            let value = played.value(mark);
            self.against[own][played.seats[mark.opponent()]].add(value);
            let counts = &mut self.counts[own];
            counts.forfeits += u64::from(value == Value::Loss && played.forfeit.is_some());
            counts.moves += played.own_moves(mark) as u64;
            counts.mistakes += played.mistakes_of(mark).count() as u64;
            counts.openings_left += u64::from(played.left_opening == Some(mark));
        }
        if self.counts.len() == 2 && played.outcome.is_some() {
            self.note_if_repeated(played);
        }
    }

    fn note_if_repeated(&mut self, played: &Played) {
        let mut hasher = DefaultHasher::new();
        (played.seats[Mark::X], played.game.moves()).hash(&mut hasher);
        let digest = hasher.finish();
        if self.seen.contains(&digest) {
            self.repeats += 1;
        } else if self.seen.len() < MOST_GAMES_REMEMBERED {
            self.seen.insert(digest);
        }
    }

    pub fn total(&self, entry: usize) -> Tally {
        self.against[entry]
            .iter()
            .fold(Tally::default(), |sum, &it| sum.zip(it, u64::saturating_add))
    }

    /// Where there are only two players.
    pub fn verdict(&self) -> Option<Verdict> {
        let [first, second] = &self.against[..] else { return None };
        // A game that both lost is left out.
        let tally = Tally { losses: second[0].wins, ..first[1] };
        Some(Verdict::new(tally, tally.games() - self.repeats))
    }

    /// Those of the ranked entries have a mean of 0.
    fn ratings(&self, plan: &Plan) -> Vec<Rating> {
        let mut ratings = match self.verdict() {
            Some(it) => [0.5, -0.5]
                .map(|half| Rating { elo: half * it.elo, error: tidy(it.elo_error / 2.0) })
                .into(),
            None => ratings(&self.against),
        };
        ratings.truncate(plan.ranked());
        let mut mean = 0.0;
        if !plan.against.is_empty() {
            mean = ratings.iter().map(|rating| rating.elo).sum::<f64>() / ratings.len() as f64;
        }
        ratings.iter().map(|rating| Rating { elo: tidy(rating.elo - mean), ..*rating }).collect()
    }

    /// Best first.
    pub fn standings(&self, plan: &Plan) -> Vec<Standing> {
        let totals = Vec::from_iter((0..plan.ranked()).map(|entry| self.total(entry)));
        let mut standings = Vec::new();
        for (entry, rating) in self.ratings(plan).into_iter().enumerate() {
            let own = totals[entry];
            let Counts { forfeits, moves, mistakes, openings_left } = self.counts[entry];
            let ahead = totals.iter().filter(|other| other.points() > own.points()).count();
            standings.push(Standing {
                name: plan.entries[entry].name.clone(),
                points: own.points(),
                wins: own.wins,
                draws: own.draws,
                losses: own.losses,
                forfeits,
                elo: rating.elo,
                elo_error: rating.error,
                rank: ahead + 1,
                mistakes: (plan.variant.is_three_by_three() && moves > 0).then_some(mistakes),
                openings_left,
                entry,
            });
        }
        standings.sort_by_key(|it| {
            (it.rank, it.forfeits, it.mistakes.unwrap_or(u64::MAX), Reverse(it.wins))
        });
        standings
    }

    /// An entry's results against each fixed player, under that player's name.
    pub fn against_fixed<'a>(
        &'a self,
        plan: &'a Plan,
        entry: usize,
    ) -> impl Iterator<Item = (&'a str, Tally)> {
        plan.against
            .iter()
            .map(String::as_str)
            .zip(self.against[entry][plan.ranked()..].iter().copied())
    }
}

impl Standing {
    /// The rank, after a `=` if it is shared.
    pub fn place(&self, all: &[Self]) -> String {
        let tied = all.iter().filter(|other| other.rank == self.rank).count() > 1;
        format!("{}{}", if tied { "=" } else { "" }, self.rank)
    }
}
