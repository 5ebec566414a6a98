//! The marks for a person to read. Names and ids are written as text, so none is taken for a formula.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use super::assessment::Standing;
use super::{Marked, Terms};
use crate::words::fit;

/// A cell holds 32,767 characters.
const LONGEST_TEXT: usize = 2000;
const WIDEST_COLUMN: u32 = 400;

enum Content {
    Text(String),
    Number(Option<f64>),
    Share(Option<f64>),
}

pub fn workbook(class: &[Marked], terms: &Terms) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With today's date, the same marks would never give the same file.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    let sheet = workbook.add_worksheet().set_name("Marks")?;
    let text = Format::new().set_num_format("@");
    let number = Format::new().set_num_format("General");
    let share = Format::new().set_num_format("0%");

    let mut headings =
        Vec::from(["Name", "ID", "Mark", "Error", "Status", "File"].map(String::from));
    headings.extend(terms.opponents.iter().map(|opponent| format!("Against {}", opponent.name)));
    headings.extend(["Games", "Note"].map(String::from));
    sheet.write_row_with_format(0, 0, headings, &Format::new().set_bold())?;
    for (row, marked) in (1..).zip(class) {
        for (column, content) in (0..).zip(contents(marked, terms)) {
            match content {
                Content::Text(words) => {
                    sheet.write_string_with_format(row, column, fit(&words, LONGEST_TEXT), &text)?
                }
                Content::Number(Some(it)) => {
                    sheet.write_number_with_format(row, column, it, &number)?
                }
                Content::Share(Some(it)) => {
                    sheet.write_number_with_format(row, column, it, &share)?
                }
                Content::Number(None) | Content::Share(None) => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(WIDEST_COLUMN).autofit();
    workbook.save_to_buffer()
}

fn contents(Marked { student, summary, .. }: &Marked, terms: &Terms) -> Vec<Content> {
    let standing = &summary.standing;
    let mut row = vec![
        Content::Text(student.name.clone()),
        Content::Text(student.id().to_owned()),
        Content::Number(standing.mark()),
        Content::Number(standing.error()),
        Content::Text(standing.status().to_owned()),
        Content::Text(summary.file.clone()),
    ];
    let shares = if let Standing::Marked { shares, .. } = standing { &shares[..] } else { &[] };
    row.extend((0..terms.opponents.len()).map(|it| Content::Share(shares.get(it).copied())));
    row.push(Content::Number(Some(summary.games as f64)));
    row.push(Content::Text(standing.note().unwrap_or_default()));
    row
}
