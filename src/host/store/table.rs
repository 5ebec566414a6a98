//! The one way to read a table: CSV with any usual separator, or an Excel workbook.

use std::cmp::{Reverse, min_by_key};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use calamine::{Data, Reader, Style, Xlsx, XlsxError};
use csv::{QuoteStyle, Terminator};
use encoding_rs::{Encoding, UTF_8};

use super::error::BadTable;
use super::text::encoded;
use super::{Error, Trouble, read_text};
use crate::host::Unreadable;

/// Where a comma marks decimals, spreadsheets save with a semicolon.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
const LARGEST_FILE: usize = 16 << 20;
const MOST_ROWS: usize = 10_000;
const MOST_COLUMNS: usize = 1000;

/// Whether the first of these rows names the columns of the rest.
pub type AreHeadings = fn(&[Row]) -> bool;

#[derive(Clone, Debug)]
pub struct Table {
    /// Such as a title.
    above: Vec<Row>,
    pub headings: Row,
    pub rows: Vec<Row>,
    form: Form,
}

/// One that isn't blank.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: u64,
    /// With any spaces round them.
    pub cells: Vec<String>,
}

/// How the file was saved.
#[derive(Clone, Copy, Debug)]
struct Form {
    separator: u8,
    quotes: QuoteStyle,
    line_end: Terminator,
    /// If it has a byte-order mark.
    encoding: Option<&'static Encoding>,
}

impl Row {
    /// Without the spaces round it.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, column: usize, text: String) {
        if self.cells.len() <= column {
            self.cells.resize(column + 1, String::new());
        }
        self.cells[column] = text;
    }

    fn is_blank_from(&self, column: usize) -> bool {
        self.cells.iter().skip(column).all(|cell| cell.trim().is_empty())
    }
}

pub fn is_workbook(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"))
}

impl Table {
    pub fn read(path: &Path, are_headings: AreHeadings) -> Result<Self, Error> {
        if is_workbook(path) {
            let form = Form { encoding: Some(UTF_8), ..Form::of("", b',') };
            let sheets = sheets_of(path).map_err(Error::at(path))?;
            let sheet = sheets.into_iter().find(|rows| start_of(rows, are_headings).is_some());
            return Self::of(sheet.unwrap_or_default(), form, are_headings)
                .map_err(Error::at(path));
        }
        let text = read_text(path, LARGEST_FILE)?;
        let mut table = Self::parse(&text, are_headings).map_err(Error::at(path))?;
        let mut start = Vec::new();
        File::open(path)
            .and_then(|it| it.take(3).read_to_end(&mut start))
            .map_err(Error::at(path))?;
        table.form.encoding = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
        Ok(table)
    }

    /// The separator is the one that gives the earliest headings, and then the most.
    pub fn parse(text: &str, are_headings: AreHeadings) -> Result<Self, BadTable> {
        // The reader counts lines by their line feeds alone.
        let lines = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let merit = |reading: &Reading| match start_of(&reading.rows, are_headings) {
            Some(start) => (reading.rows[start].line, Reverse(reading.rows[start].cells.len())),
            None => (u64::MAX, Reverse(0)),
        };
        let [first, others @ ..] = SEPARATORS.map(|separator| Reading::of(&lines, separator));
        let best = others.into_iter().fold(first, |best, other| min_by_key(best, other, merit));
        match best.mistake {
            Some(mistake) => Err(mistake),
            None => Self::of(best.rows, Form::of(text, best.separator), are_headings),
        }
    }

    fn of(mut above: Vec<Row>, form: Form, are_headings: AreHeadings) -> Result<Self, BadTable> {
        let start = start_of(&above, are_headings).ok_or(BadTable::NoHeadings)?;
        let mut rows = above.split_off(start);
        let headings = rows.remove(0);
        match rows.iter().find(|row| !row.is_blank_from(headings.cells.len())) {
            Some(row) => Err(BadTable::TooManyCells(row.line)),
            None => Ok(Self { above, headings, rows, form }),
        }
    }

    /// As CSV, in the form that it was read in.
    pub fn to_bytes(&self) -> csv::Result<Vec<u8>> {
        let Form { separator, quotes, line_end, encoding } = self.form;
        let mut builder = csv::WriterBuilder::new();
        builder.flexible(true).delimiter(separator).quote_style(quotes).terminator(line_end);
        let mut csv = builder.from_writer(Vec::new());
        for row in self.above.iter().chain([&self.headings]).chain(&self.rows) {
            csv.write_record(&row.cells)?;
        }
        let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
        Ok(match encoding {
            Some(encoding) => {
                encoded(format!("\u{feff}{}", String::from_utf8_lossy(&bytes)), encoding)
            }
            None => bytes,
        })
    }
}

impl Form {
    fn of(text: &str, separator: u8) -> Self {
        let quotes = if text.starts_with('"') { QuoteStyle::Always } else { QuoteStyle::Necessary };
        let line_end =
            if text.contains("\r\n") { Terminator::CRLF } else { Terminator::Any(b'\n') };
        Self { separator, quotes, line_end, encoding: None }
    }
}

fn check_size(rows: usize, columns: usize) -> Result<(), BadTable> {
    for (count, most) in [(rows, MOST_ROWS), (columns, MOST_COLUMNS)] {
        if count > most {
            return Err(BadTable::TooLarge(most));
        }
    }
    Ok(())
}

fn start_of(rows: &[Row], are_headings: AreHeadings) -> Option<usize> {
    (0..rows.len()).find(|&start| are_headings(&rows[start..]))
}

/// A text with one of the separators, as far as its first mistake.
struct Reading {
    separator: u8,
    rows: Vec<Row>,
    mistake: Option<BadTable>,
}

impl Reading {
    fn of(text: &str, separator: u8) -> Self {
        let mut rows = Vec::new();
        let mistake = read_rows(text, separator, &mut rows).err();
        Self { separator, rows, mistake }
    }
}

fn read_rows(text: &str, separator: u8, rows: &mut Vec<Row>) -> Result<(), BadTable> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(start) = record.position() else { break };
        let written =
            text.get(start.byte() as usize..reader.position().byte() as usize).unwrap_or("");
        let line = start.line() + written.bytes().take_while(|&byte| byte == b'\n').count() as u64;
        // The reader lets an open quote swallow the lines after it.
        let is_closed =
            |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        check_size(rows.len(), record.len())?;
        if record.iter().any(|cell| cell.contains('\n') && !is_closed(cell)) {
            return Err(BadTable::OpenQuote(line));
        }
        let row = Row { line, cells: record.iter().map(str::to_owned).collect() };
        if !row.is_blank_from(0) {
            rows.push(row);
        }
    }
    Ok(())
}

/// They are read cell by cell, since one stray cell can make a sheet's rectangle vast.
fn sheets_of(path: &Path) -> Result<Vec<Vec<Row>>, Trouble> {
    let damaged = |error: XlsxError| Trouble::from(Unreadable::damaged(error));
    let mut workbook = Xlsx::new(std::io::BufReader::new(File::open(path)?)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows: Vec<Row> = Vec::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let text = as_shown(cell.get_value().clone().into(), cells.styles().get(style));
            let (row, column) = cell.get_position();
            let line = u64::from(row) + 1;
            if text.trim().is_empty() {
                continue;
            }
            check_size(rows.len(), column as usize + 1)?;
            if rows.last().is_none_or(|last| last.line != line) {
                rows.push(Row { line, cells: Vec::new() });
            }
            if let Some(last) = rows.last_mut() {
                last.set(column as usize, text);
            }
        }
        // A sheet has no separators to count, so every row is as wide as the widest.
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        for row in &mut rows {
            row.cells.resize(width, String::new());
        }
        sheets.push(rows);
    }
    Ok(sheets)
}

/// An id may be a number whose leading zeros come from a format such as `0000`.
fn as_shown(value: Data, style: Option<&Style>) -> String {
    let text = value.to_string();
    if let Some(format) = style.and_then(|style| style.number_format.as_ref())
        && format.format_code.bytes().all(|byte| byte == b'0')
        && matches!(value, Data::Int(_) | Data::Float(_))
        && text.bytes().all(|byte| byte.is_ascii_digit())
    {
        return format!("{text:0>0$}", format.format_code.len().min(u8::MAX.into()));
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn parse(text: &str) -> Result<Table, BadTable> {
        Table::parse(text, |rows| rows[0].cell(0) == "name")
    }

    #[test]
    fn an_open_quote_is_named_and_swallows_nobody() {
        for (text, line) in [
            ("name,id\nAda,1\n\"Ben,2\nCy,3\n", 3),
            ("name,id\r\n\r\n\"Ada,1\r\n\"Ben,2\r\n", 3),
            ("name;id\nAda;\"1", 2),
            ("\"name,id\nAda,1", 1),
        ] {
            assert_eq!(parse(text).unwrap_err(), BadTable::OpenQuote(line), "{text}");
        }
        assert_eq!(
            parse("name,note\nAda,\"a \"\"b\"\"\nc\"").unwrap().rows[0].cell(1),
            "a \"b\"\nc"
        );
    }

    #[test]
    fn a_workbooks_id_keeps_the_zeros_that_its_format_shows() {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        let zeros = rust_xlsxwriter::Format::new().set_num_format("000");
        let sheet = workbook.add_worksheet().write_row(0, 0, ["name", "id"]).unwrap();
        sheet.write(1, 0, 7).unwrap().write_with_format(1, 1, 7, &zeros).unwrap();
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("class.xlsx");
        workbook.save(&path).unwrap();
        let table = Table::read(&path, |rows| rows[0].cell(0) == "name").unwrap();
        assert_eq!(table.rows[0].cells, ["7", "007"]);
    }

    #[test]
    fn a_table_is_written_as_it_was_saved() {
        for text in ["Title\r\nname;id\r\n  Li, Zoë;007\r\n", "\"name\"\t\"id\"\n\"=Ada\"\t\"\"\n"]
        {
            assert_eq!(parse(text).unwrap().to_bytes().unwrap(), text.as_bytes());
        }
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded())]

        #[test]
        fn any_text_is_refused_or_reads_back_the_same(text in "name[,;\t]id\n[aé ,;\t\"\r\n]{0,24}") {
            if let Ok(table) = parse(&text) {
                let again = parse(&String::from_utf8(table.to_bytes().unwrap()).unwrap()).unwrap();
                let cells = |it: Table| Vec::from_iter(it.rows.into_iter().map(|row| row.cells));
                prop_assert_eq!(cells(again), cells(table));
            }
        }
    }
}
