//! What `--csv` writes.

use super::columns::COLUMNS;
use super::{Table, share};

impl Table<'_> {
    pub fn spreadsheet(self) -> csv::Result<Vec<u8>> {
        let entries = &self.plan.entries;
        let details = entries
            .iter()
            .map(|entry| &entry.details[..])
            .max_by_key(|it| it.len())
            .unwrap_or_default();
        let mut headings = vec!["name".to_owned()];
        headings.extend(COLUMNS.map(|column| column.field.to_owned()));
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
            let figures = COLUMNS.map(|column| (column.figure)(standing).exact());
            let fixed = self.results.against_fixed(self.plan, standing.entry);
            let shares = Vec::from_iter(fixed.map(|(_, tally)| (share(tally) * 1e4).round() / 1e4));
            let mut own =
                Vec::from_iter(entries[standing.entry].details.iter().map(|it| as_text(&it.value)));
            own.resize(details.len(), String::new());
            csv.serialize((as_text(&standing.name), figures, shares, own))?;
        }
        csv.into_inner().map_err(|error| error.into_error().into())
    }
}

/// A spreadsheet would take some text for a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}
