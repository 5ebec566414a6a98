//! A tournament's results as text, as a spreadsheet and as a web page.

mod columns;
mod page;
mod spreadsheet;
mod text;
mod verdict;

pub use text::leaders;

use crate::game::Tally;
use crate::tournament::{Plan, Results, Standing};
use crate::words::count;

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub plan: &'a Plan,
    pub standings: &'a [Standing],
    pub results: &'a Results,
}

impl Table<'_> {
    fn title(self) -> String {
        let games = count(self.plan.games(), "game");
        format!("{}, {games}, seed {}", self.plan.variant, self.plan.seed.0)
    }

    fn headings(self) -> Vec<&'static str> {
        columns::shown(self.plan.variant).map(|(heading, _)| heading).collect()
    }

    /// What stands under the headings.
    fn figures(self, standing: &Standing) -> Vec<String> {
        columns::shown(self.plan.variant).map(|(_, it)| (it.figure)(standing).rounded()).collect()
    }

    fn who_left_openings(self) -> Vec<String> {
        let mut sentences = Vec::new();
        for standing in self.standings {
            if standing.openings_left > 0 {
                let games = count(standing.openings_left, "game");
                sentences.push(format!("{} left the random opening in {games}.", standing.name));
            }
        }
        sentences
    }
}

/// Of the points that there were to win, from 0 to 1.
fn share(tally: Tally) -> f64 {
    tally.points() / tally.games().max(1) as f64
}

fn percent(tally: Tally) -> String {
    format!("{:.0}%", 100.0 * share(tally))
}
