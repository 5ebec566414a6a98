//! What `tournament` prints.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::{Table, percent};
use crate::plain::columns::aligned;
use crate::tournament::{Entry, Plan, Results, Standing};
use crate::words::{count, fit};

/// Unless more is needed to tell two names apart.
const LONGEST_NAME: usize = 30;
const LEADERS: usize = 5;
/// What the cross-table calls the entries.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Table<'_> {
    /// The standings, and a cross-table if it fits in `width` columns.
    pub fn text(self, width: usize) -> String {
        let names = short_names(&self.plan.entries);
        let mut parts = vec![self.title(), self.ranking(&names)];
        if !self.plan.against.is_empty() {
            parts.push(self.shares(&names));
        } else if (3..=LETTERS.len()).contains(&self.standings.len()) {
            let cross = self.cross_table(&names);
            if cross.lines().all(|row| row.width() <= width) {
                parts.push(cross);
            }
        }
        parts.push(self.notes());
        parts.extend(self.verdict().map(|sentences| sentences.join("\n")));
        parts.join("\n\n")
    }

    fn ranking(self, names: &[String]) -> String {
        let headings = ["", "Name"].into_iter().chain(self.headings());
        let mut rows = vec![Vec::from_iter(headings.map(String::from))];
        for standing in self.standings {
            let who = vec![standing.place(self.standings), names[standing.entry].clone()];
            rows.push([who, self.figures(standing)].concat());
        }
        aligned(&rows)
    }

    fn cross_table(self, names: &[String]) -> String {
        let mut headings = vec![String::new(), "Points against".to_owned()];
        headings.extend(LETTERS.chars().take(self.standings.len()).map(String::from));
        let mut rows = vec![headings];
        for (letter, own) in LETTERS.chars().zip(self.standings) {
            let mut row = vec![letter.to_string(), names[own.entry].clone()];
            for other in self.standings {
                if other.entry == own.entry {
                    row.push("-".to_owned());
                } else {
                    let points = self.results.against[own.entry][other.entry].points();
                    row.push(format!("{points:.1}"));
                }
            }
            rows.push(row);
        }
        aligned(&rows)
    }

    fn shares(self, names: &[String]) -> String {
        let headings = vec![String::new(), "Share of points against".to_owned()];
        let mut rows = vec![[headings, self.plan.against.clone()].concat()];
        for own in self.standings {
            let mut row = vec![own.place(self.standings), names[own.entry].clone()];
            for (_, tally) in self.results.against_fixed(self.plan, own.entry) {
                row.push(percent(tally));
            }
            rows.push(row);
        }
        aligned(&rows)
    }

    fn notes(self) -> String {
        let has_a_tie = self.standings.windows(2).any(|pair| pair[0].rank == pair[1].rank);
        let tie = if has_a_tie { "= marks a tie. " } else { "" };
        let mut notes =
            vec![format!("{tie}The true Elo is within +/- of the figure 19 times in 20.")];
        if self.plan.variant.is_three_by_three() {
            notes.push(
                "Mistakes are moves that threw away a win or a draw. Among good players, points\n\
                 on 3x3 are mostly luck: go by the mistakes, or rank with --variant ultimate."
                    .to_owned(),
            );
            let has_forfeits = |standing: &Standing| standing.forfeits > 0;
            if self.standings.iter().any(has_forfeits) {
                notes.push(
                    "A bot that forfeits has fewer moves to go wrong in, \
                     and - means that it made none."
                        .to_owned(),
                );
            }
        }
        notes.extend(self.who_left_openings());
        notes.join("\n")
    }
}

/// The first few by points, while the games go on.
pub fn leaders(plan: &Plan, results: &Results) -> String {
    let names = short_names(&plan.entries);
    let mut totals = Vec::from_iter((0..plan.ranked()).map(|entry| (entry, results.total(entry))));
    totals.sort_by(|(_, one), (_, other)| other.points().total_cmp(&one.points()));
    let mut rows = Vec::new();
    for (place, (entry, tally)) in (1..=LEADERS).zip(totals) {
        let points = format!("{:.1} points", tally.points());
        rows.push(vec![
            place.to_string(),
            names[entry].clone(),
            points,
            format!("from {}", count(tally.games(), "game")),
        ]);
    }
    aligned(&rows)
}

/// A name that would be cut to the same as another is left whole.
fn short_names(entries: &[Entry]) -> Vec<String> {
    let mut names = Vec::from_iter(entries.iter().map(|entry| fit(&entry.name, LONGEST_NAME)));
    let mut seen = HashSet::new();
    let alike: HashSet<String> = names.iter().filter(|&name| !seen.insert(name)).cloned().collect();
    for (name, entry) in names.iter_mut().zip(entries) {
        if alike.contains(name) {
            name.clone_from(&entry.name);
        }
    }
    names
}
