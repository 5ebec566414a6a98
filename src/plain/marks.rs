//! What `mark` prints.

use std::path::Path;

use super::columns::aligned;
use crate::mark::{ColumnInUse, Marked, Marks, Standing, Terms};
use crate::tournament::download::Work;
use crate::words::{all_of, count, fit, printable};

const LONGEST_NAME: usize = 30;

/// What needs a person comes last, where it will be seen.
pub fn marks(marks: &Marks, unmatched: &[&Work], terms: &Terms, out: &Path) -> String {
    let Marks { class, files, column } = marks;
    let opponents = all_of(&Vec::from_iter(terms.opponents.iter().map(|it| it.name.as_str())));
    let played = count(class.iter().map(|marked| marked.played).sum(), "game");
    let title = format!(
        "{} against {opponents}, seed {}. This run played {played}.",
        terms.variant, terms.seed.0
    );
    let mut parts = vec![
        title,
        table(class),
        format!("Wrote {} in {}.", all_of(files), printable(&out.to_string_lossy())),
    ];

    if let Some(ColumnInUse { heading, maximum, replaced }) = column {
        let mut text = format!(
            "The gradebook has the marks under \"{}\", out of {maximum}.",
            fit(heading, 60)
        );
        if *replaced > 0 {
            text += &format!(
                " It replaces or blanks {} that the list had there.",
                count(*replaced, "mark")
            );
        }
        parts.push(text);
    }

    let mut forfeiting = Vec::new();
    let mut failed = Vec::new();
    let mut to_decide = Vec::new();
    for Marked { student, summary, .. } in class {
        match &summary.standing {
            Standing::Failed { why } => failed.push(format!("{}: {why}", student.title())),
            Standing::Unclear { why } => to_decide.push(format!("{}: {why}", student.title())),
            Standing::Marked { forfeits: forfeits @ 1.., .. } => {
                forfeiting.push(format!("{}: {forfeits} of {}", student.title(), summary.games));
            }
            Standing::Marked { .. } | Standing::Missing => {}
        }
    }
    for work in unmatched {
        let label = &work.label;
        to_decide.push(format!("{label} fits nobody on the class list. Add its owner there, or give it their name or id."));
    }
    if !forfeiting.is_empty() {
        parts.push(format!(
            "These forfeited some games, and their reports say why:\n  {}",
            forfeiting.join("\n  ")
        ));
    }
    if !failed.is_empty() {
        parts.push(format!("These can't play, and have 0:\n  {}", failed.join("\n  ")));
    }
    if !to_decide.is_empty() {
        parts.push(format!(
            "For you to decide. These have no mark. Enter one by hand, or mend the cause and run the same command again:\n  {}",
            to_decide.join("\n  ")
        ));
    }
    parts.join("\n\n")
}

fn table(class: &[Marked]) -> String {
    let mut rows =
        vec![Vec::from(["Id", "Name", "Mark", "+/-", "Games", "Status"].map(String::from))];
    let figure = |number: Option<f64>| number.map_or(String::new(), |it| format!("{it:.1}"));
    for Marked { student, summary, .. } in class {
        rows.push(vec![
            fit(student.id(), LONGEST_NAME),
            fit(&student.name, LONGEST_NAME),
            figure(summary.standing.mark()),
            figure(summary.standing.error()),
            summary.games.to_string(),
            summary.standing.status().to_owned(),
        ]);
    }
    aligned(&rows)
}
