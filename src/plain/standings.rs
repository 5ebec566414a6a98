//! What `tournament` prints.

use unicode_width::UnicodeWidthStr;

use crate::tournament::{Plan, Results, Standing};
use crate::words::{count, fit};

const NAME_COLUMN: usize = 30;

/// The standings, and a cross-table if it fits in `width` columns.
pub fn standings(plan: &Plan, standings: &[Standing], results: &Results, width: usize) -> String {
    let name = |standing: &Standing| fit(&standing.name, NAME_COLUMN);
    let has_mistakes = plan.variant.is_three_by_three();
    let headings = ["", "Name", "Points", "Won", "Drawn", "Lost", "Forfeits", "Elo", "+/-"]
        .into_iter()
        .chain(has_mistakes.then_some("Mistakes"));
    let row = |it: &Standing| {
        let counts = [it.wins, it.draws, it.losses, it.forfeits].map(|count| count.to_string());
        let rating = [format!("{:+}", it.elo.round() as i64), format!("{:.0}", it.elo_error)];
        let mistakes = it.mistakes.map(|count| count.to_string());
        [it.place(standings), name(it), format!("{:.1}", it.points)]
            .into_iter()
            .chain(counts)
            .chain(rating)
            .chain(mistakes)
            .collect()
    };
    let mut parts = vec![
        format!("{}, {}, seed {}", plan.variant, count(plan.games(), "game"), plan.seed.0),
        table(headings.map(String::from).collect(), standings.iter().map(row)),
    ];

    let letter = |place: u8| char::from(b'A' + place).to_string();
    if standings.len() <= 26 {
        let row = |(place, own): (u8, &Standing)| {
            let points = |other: &Standing| match other.entry == own.entry {
                true => "-".to_owned(),
                false => format!("{:.1}", results.against[own.entry][other.entry].points()),
            };
            [letter(place), name(own)].into_iter().chain(standings.iter().map(points)).collect()
        };
        let headings = [String::new(), "Points against".into()]
            .into_iter()
            .chain((0..standings.len() as u8).map(letter));
        let cross = table(headings.collect(), (0..).zip(standings).map(row));
        parts.extend(cross.lines().all(|line| line.width() <= width).then_some(cross.clone()));
    }
    let mut notes =
        "= marks a tie. The true Elo is within +/- of the figure 19 times in 20.".to_owned();
    if has_mistakes {
        notes += "\nMistakes are moves that threw away a win or a draw. Among good players, points\non 3x3 are mostly luck: go by the mistakes, or rank with --variant ultimate.";
    }
    for standing in standings.iter().filter(|it| results.openings_left[it.entry] > 0) {
        notes += &format!(
            "\n{} left the random opening in {}.",
            name(standing),
            count(results.openings_left[standing.entry], "game")
        );
    }
    parts.push(notes);
    parts.join("\n\n")
}

/// Columns that are aligned to the right, except for the second, which holds names.
fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows = Vec::from_iter([headings].into_iter().chain(rows));
    let widths = Vec::from_iter(
        (0..rows[0].len())
            .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)),
    );
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        if column == 1 { format!("{text}{padding}") } else { padding + text }
    };
    Vec::from_iter(
        rows.iter().map(|row| Vec::from_iter(row.iter().enumerate().map(cell)).join("  ")),
    )
    .join("\n")
}
