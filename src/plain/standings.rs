//! What `tournament` prints.

use unicode_width::UnicodeWidthStr;

use crate::tournament::{Plan, Results, Standing};
use crate::words::{count, fit};

const LONGEST_NAME: usize = 30;
/// The one column that is aligned to the left.
const NAME_COLUMN: usize = 1;
/// What the cross-table calls the entries.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The standings, and a cross-table if it fits in `width` columns.
pub fn standings(plan: &Plan, standings: &[Standing], results: &Results, width: usize) -> String {
    let title = format!("{}, {}, seed {}", plan.variant, count(plan.games(), "game"), plan.seed.0);
    let mut parts = vec![title, ranking(plan, standings)];
    if standings.len() <= LETTERS.len() {
        let cross = cross_table(standings, results);
        if cross.lines().all(|row| row.width() <= width) {
            parts.push(cross);
        }
    }
    parts.push(notes(plan, standings, results));
    parts.join("\n\n")
}

fn name(standing: &Standing) -> String {
    fit(&standing.name, LONGEST_NAME)
}

fn ranking(plan: &Plan, standings: &[Standing]) -> String {
    let mut headings = vec!["", "Name", "Points", "Won", "Drawn", "Lost", "Forfeits", "Elo", "+/-"];
    if plan.variant.is_three_by_three() {
        headings.push("Mistakes");
    }
    let mut rows = vec![Vec::from_iter(headings.into_iter().map(String::from))];
    for standing in standings {
        let mut row = vec![
            standing.place(standings),
            name(standing),
            format!("{:.1}", standing.points),
            standing.wins.to_string(),
            standing.draws.to_string(),
            standing.losses.to_string(),
            standing.forfeits.to_string(),
            format!("{:+}", standing.elo.round() as i64),
            format!("{:.0}", standing.elo_error),
        ];
        if let Some(mistakes) = standing.mistakes {
            row.push(mistakes.to_string());
        }
        rows.push(row);
    }
    aligned(&rows)
}

fn cross_table(standings: &[Standing], results: &Results) -> String {
    let mut headings = vec![String::new(), "Points against".to_owned()];
    headings.extend(LETTERS.chars().take(standings.len()).map(String::from));
    let mut rows = vec![headings];
    for (letter, own) in LETTERS.chars().zip(standings) {
        let mut row = vec![letter.to_string(), name(own)];
        for other in standings {
            if other.entry == own.entry {
                row.push("-".to_owned());
            } else {
                row.push(format!("{:.1}", results.against[own.entry][other.entry].points()));
            }
        }
        rows.push(row);
    }
    aligned(&rows)
}

fn notes(plan: &Plan, standings: &[Standing], results: &Results) -> String {
    let mut notes =
        "= marks a tie. The true Elo is within +/- of the figure 19 times in 20.".to_owned();
    if plan.variant.is_three_by_three() {
        notes += "\nMistakes are moves that threw away a win or a draw. Among good players, points\n\
                  on 3x3 are mostly luck: go by the mistakes, or rank with --variant ultimate.";
    }
    for standing in standings {
        let left = results.openings_left[standing.entry];
        if left > 0 {
            let games = count(left, "game");
            notes += &format!("\n{} left the random opening in {games}.", name(standing));
        }
    }
    notes
}

fn aligned(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows[0].len()];
    for row in rows {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = text.width().max(*width);
        }
    }
    let pad = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        if column == NAME_COLUMN { format!("{text}{padding}") } else { padding + text }
    };
    let join = |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(pad)).join("  ");
    Vec::from_iter(rows.iter().map(join)).join("\n")
}
