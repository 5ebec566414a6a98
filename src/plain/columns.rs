//! Rows of text, with their columns in line.

use unicode_width::UnicodeWidthStr;

/// The one column that is aligned to the left.
const NAME_COLUMN: usize = 1;

pub fn aligned(rows: &[Vec<String>]) -> String {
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
