//! What `--csv` writes.

use super::{Table, share};

/// Scripts may read these by their places, so new columns come after them.
const COLUMNS: [&str; 11] = [
    "name",
    "points",
    "wins",
    "draws",
    "losses",
    "forfeits",
    "elo",
    "elo_error",
    "rank",
    "mistakes",
    "openings_left",
];

impl Table<'_> {
    pub fn spreadsheet(self) -> csv::Result<Vec<u8>> {
        let entries = &self.plan.entries;
        let details = entries
            .iter()
            .map(|entry| &entry.details[..])
            .max_by_key(|it| it.len())
            .unwrap_or_default();
        let mut headings = Vec::from(COLUMNS.map(String::from));
        headings.extend(self.plan.against.iter().map(|name| format!("against {name}")));
        for detail in details {
            let is_taken =
                headings.iter().any(|heading| heading.eq_ignore_ascii_case(&detail.column));
            headings.push(if is_taken {
                format!("roster {}", detail.column)
            } else {
                as_text(&detail.column)
            });
        }

        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        csv.write_record(headings)?;
        for standing in self.standings {
            let mut row = standing.clone();
            row.name = as_text(&row.name);
            let fixed = self.results.against_fixed(self.plan, row.entry);
            let shares = Vec::from_iter(fixed.map(|(_, tally)| (share(tally) * 1e4).round() / 1e4));
            let mut own =
                Vec::from_iter(entries[row.entry].details.iter().map(|it| as_text(&it.value)));
            own.resize(details.len(), String::new());
            csv.serialize((row, shares, own))?;
        }
        csv.into_inner().map_err(|error| error.into_error().into())
    }
}

/// A spreadsheet would take some text for a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
