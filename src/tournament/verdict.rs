//! Which of two players is the stronger, and how sure that is.

use super::rating::{ELO, IMAGINARY_DRAWS, STANDARD_ERRORS_IN_95_PERCENT, tidy};
use crate::game::Tally;

/// As JSON gives it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Verdict {
    /// The first one's lead.
    pub elo: f64,
    /// Half the width of a 95% interval.
    pub elo_error: f64,
    /// The chance that the first one is stronger.
    pub superiority: f64,
    pub distinct_games: u64,
    #[serde(skip)]
    pub games: u64,
}

impl Verdict {
    /// From the first one's results. All the games together weigh only as much as the distinct ones.
    pub fn new(tally: Tally, distinct_games: u64) -> Self {
        let weight = distinct_games as f64 / tally.games().max(1) as f64;
        // The imaginary draw is half a win and half a loss here, so that nothing but draws has an error too.
        let wins = tally.wins as f64 * weight + IMAGINARY_DRAWS / 2.0;
        let losses = tally.losses as f64 * weight + IMAGINARY_DRAWS / 2.0;
        let draws = tally.draws as f64 * weight;
        let games = wins + draws + losses;
        let score = (wins + draws / 2.0) / games;
        let variance = (wins + draws / 4.0) / games - score * score;

        let elo = ELO * (score / (1.0 - score)).ln();
        // The score's standard error, times the slope of the line above.
        let standard_error = (variance / games).sqrt() * ELO / (score * (1.0 - score));
        Self {
            elo: tidy(elo),
            elo_error: tidy(STANDARD_ERRORS_IN_95_PERCENT * standard_error),
            superiority: tidy(normal_share_below(elo / standard_error)),
            distinct_games,
            games: tally.games(),
        }
    }

    pub fn is_clear(self) -> bool {
        self.elo.abs() > self.elo_error
    }

    /// How many games in all would make a lead of this size clear. An error falls with their root.
    pub fn games_needed(self) -> f64 {
        self.games as f64 * (self.elo_error / self.elo).powi(2)
    }
}

/// The normal distribution, by the logistic curve that Bowling and others (2009) fitted to it.
fn normal_share_below(z: f64) -> f64 {
    1.0 / (1.0 + (-1.5976 * z - 0.07056 * z.powi(3)).exp())
}
