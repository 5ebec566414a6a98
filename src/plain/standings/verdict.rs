//! The verdict on two players, in words.

use super::Table;
use crate::tournament::Verdict;
use crate::words::count;

/// Past this many times the games so far, a lead is not worth proving.
const HOPELESS: f64 = 100.0;

impl Table<'_> {
    /// A sentence each.
    pub(super) fn verdict(self) -> Option<Vec<String>> {
        let verdict = self.results.verdict()?;
        let Verdict { elo, elo_error, superiority, distinct_games, games } = verdict;
        if games == 0 {
            return Some(vec!["Neither could play, so there is no verdict.".to_owned()]);
        }
        let leader = &self.plan.entries[usize::from(elo < 0.0)].name;
        let mut sentences = Vec::new();
        if elo == 0.0 {
            sentences.push(format!("They are level, give or take {elo_error:.0} Elo."));
            sentences.push("The chance that either is the stronger is 50%.".to_owned());
        } else {
            sentences.push(format!(
                "{leader} leads by {:.0} Elo, give or take {elo_error:.0}.",
                elo.abs()
            ));
            let chance = match 100.0 * superiority.max(1.0 - superiority) {
                99.0.. => "over 99%".to_owned(),
                chance => format!("{chance:.0}%"),
            };
            sentences.push(format!("The chance that it really is the stronger is {chance}."));
        }
        if distinct_games < games {
            let repeats = games - distinct_games;
            sentences.push(format!(
                "Of {}, {repeats} repeated an earlier one, and a repeat doesn't narrow the error.",
                count(games, "game")
            ));
        }
        sentences.push(self.advice(verdict));
        Some(sentences)
    }

    fn advice(self, verdict: Verdict) -> String {
        let Verdict { games, distinct_games, .. } = verdict;
        if verdict.is_clear() {
            "That is clear, so there is no need to play more.".to_owned()
        } else if self.standings.iter().any(|standing| standing.forfeits == games) {
            "One of them forfeited every game, so mend it before you play more.".to_owned()
        } else if 2 * distinct_games <= games {
            let plies = self.plan.opening_plies.saturating_add(2);
            format!(
                "More games would only repeat these, so play more with --random-opening {plies}."
            )
        } else if verdict.games_needed() > HOPELESS * games as f64 {
            "Only many more games could show a difference.".to_owned()
        } else {
            let needed = (verdict.games_needed() / 10.0).ceil() * 10.0;
            format!(
                "That may be luck, so play more: a lead of this size needs about --games {needed:.0}."
            )
        }
    }
}
