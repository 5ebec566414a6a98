//! Which of two players is the stronger, and how sure that is.

use super::rating::{ELO, IMAGINARY_DRAWS, STANDARD_ERRORS_IN_95_PERCENT, tidy};
use crate::game::Tally;

/// As JSON gives it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Verdict {
    /// The first one's lead.
    pub elo: f64,
    /// From the lead to the end of its 95% interval that is towards a tie.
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
        let lead = (wins - losses) / 2.0 / games;
        // Of one game's score, if the two are level.
        let variance = (wins + losses) / 4.0 / games;
        let nearest = nearest_to_level(lead.abs(), variance, games);
        Self {
            elo: tidy(elo_of(lead)),
            elo_error: tidy(elo_of(lead.abs()) - elo_of(nearest)),
            superiority: tidy(normal_share_below(lead / (variance / games).sqrt())),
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

/// The Elo of a score that is this far above a half.
fn elo_of(lead: f64) -> f64 {
    ELO * ((0.5 + lead) / (0.5 - lead)).ln()
}

/// The lower end of Wilson's interval for a lead. It tests the score, and so holds for a clean sweep,
/// where the error of a rating is boundless.
fn nearest_to_level(lead: f64, variance: f64, games: f64) -> f64 {
    let width = STANDARD_ERRORS_IN_95_PERCENT.powi(2) / games;
    (lead - (width * (variance * (1.0 + width) - lead * lead)).sqrt()) / (1.0 + width)
}

/// The normal distribution, by the logistic curve that Bowling and others (2009) fitted to it.
fn normal_share_below(z: f64) -> f64 {
    1.0 / (1.0 + (-1.5976 * z - 0.07056 * z.powi(3)).exp())
}
