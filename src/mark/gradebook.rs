//! The class list with the marks filled in, for its course system to import.

use super::class_list::{ClassList, moodles_maximum, number};
use crate::host::store::{Row, Table};
use crate::tournament::column;
use crate::tournament::download::System;
use crate::words::{all_of, fit, printable};

const USUAL_HEADING: &str = "Mark";
/// What a list that a lecturer has made may call the column.
const PLAIN_HEADINGS: [&str; 4] = ["mark", "marks", "grade", "score"];
/// What Canvas and Blackboard write for a student who need not hand anything in.
const EXCUSED: [&str; 2] = ["EX", "Exempt"];
const FULL_MARKS: f64 = 100.0;

pub struct Gradebook {
    table: Table,
    column: usize,
    /// What the column is out of, as the list writes it.
    maximum: String,
    replaced: u64,
}

pub struct ColumnInUse {
    pub heading: String,
    pub maximum: f64,
    /// How many of its cells held another mark.
    pub replaced: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoColumn {
    #[error("the marks could go in {}; name one of those, or a new column, with --column", all_of(.0))]
    Several(Vec<String>),
    #[error("its column {0} has marks in it already; name that, or a new column, with --column")]
    InUse(String),
    #[error("its column {0} says who the students are; name another with --column")]
    NotForMarks(String),
    #[error(
        "it has no maximum grade; grade the assignment by points in Moodle, or name a column with --column"
    )]
    NoMaximum,
}

impl Gradebook {
    /// `asked` is a column's heading or its title. If the list has none such, it is added.
    pub fn new(list: &ClassList, asked: Option<&str>) -> Result<Self, NoColumn> {
        let mut table = list.table.clone();
        let headings = &table.headings;
        let quoted = |column: usize| format!("\"{}\"", fit(headings.cell(column), 60));
        let columns = match asked {
            Some(asked) => columns_called(headings, asked),
            None => likely_columns(list),
        };
        let column = match columns[..] {
            [] => headings.cells.len(),
            [only] => only,
            _ => return Err(NoColumn::Several(columns.into_iter().map(quoted).collect())),
        };
        let who = crate::tournament::Columns::of(headings);
        if who.name.contains(&column) || who.ids.contains(&column) {
            return Err(NoColumn::NotForMarks(quoted(column)));
        }
        let has_marks = list.students.iter().any(|it| is_a_mark(table.rows[it.row].cell(column)));
        if has_marks && asked.is_none() && list.system != Some(System::Moodle) {
            return Err(NoColumn::InUse(quoted(column)));
        }
        if column == headings.cells.len() {
            table.headings.set(column, asked.unwrap_or(USUAL_HEADING).trim().to_owned());
            for row in &mut table.rows {
                let maximum =
                    if is_of_maximums(row) { FULL_MARKS.to_string() } else { String::new() };
                row.set(column, maximum);
            }
        }
        let maximum = maximum_of(&table, column).unwrap_or_default().to_owned();
        if list.system == Some(System::Moodle) && asked.is_none() && number(&maximum).is_none() {
            return Err(NoColumn::NoMaximum);
        }
        Ok(Self { table, column, maximum, replaced: 0 })
    }

    /// `mark` is out of 100, and is scaled to the column's maximum. With none, the cell is blank.
    pub fn enter(&mut self, row: usize, mark: Option<f64>) {
        let old = self.table.rows[row].cell(self.column);
        if EXCUSED.iter().any(|word| old.eq_ignore_ascii_case(word)) {
            return;
        }
        let new = mark.map(|mark| self.scaled(mark)).unwrap_or_default();
        self.replaced +=
            u64::from(is_a_mark(old) && (new.is_empty() || number(old) != number(&new)));
        self.table.rows[row].set(self.column, new);
    }

    fn scaled(&self, mark: f64) -> String {
        let full = number(&self.maximum).unwrap_or(FULL_MARKS);
        let mut hundredths = (mark * full).round();
        // Rounding must not make full marks of less.
        if mark < FULL_MARKS {
            hundredths = hundredths.min((full * 100.0).round() - 1.0);
        }
        let text = (hundredths / 100.0).to_string();
        let has_a_comma =
            self.maximum.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with(',');
        if has_a_comma { text.replace('.', ",") } else { text }
    }

    pub fn column_in_use(&self) -> ColumnInUse {
        ColumnInUse {
            heading: printable(self.table.headings.cell(self.column)),
            maximum: number(&self.maximum).unwrap_or(FULL_MARKS),
            replaced: self.replaced,
        }
    }

    pub fn to_bytes(&self) -> csv::Result<Vec<u8>> {
        self.table.to_bytes()
    }
}

/// Blackboard writes `Needs Grading` where there is none.
fn is_a_mark(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        || matches!(cell.len(), 1 | 2) && !EXCUSED.contains(&cell) && cell != "-"
}

/// Of a heading such as `Bot /20` or `Mark (out of 20)`.
fn maximum_in_words(heading: &str) -> Option<&str> {
    let (_, rest) = heading.rsplit_once("ut of").or(heading.rsplit_once('/'))?;
    // A year, as in `2026/27`, is no maximum.
    let is_a_year = heading
        .rsplit_once('/')
        .is_some_and(|(before, _)| before.ends_with(|c: char| c.is_ascii_digit()));
    if is_a_year { None } else { Some(rest.trim_matches([' ', ')', ']'])) }
}

fn columns_called(headings: &Row, asked: &str) -> Vec<usize> {
    let asked = asked.trim().to_lowercase();
    let those_where = |name: fn(&str) -> Option<&str>| {
        let is_it =
            |&it: &usize| name(headings.cell(it)).is_some_and(|it| it.to_lowercase() == asked);
        Vec::from_iter((0..headings.cells.len()).filter(is_it))
    };
    let whole = those_where(|heading| Some(heading));
    if whole.is_empty() { those_where(title_of_assignment) } else { whole }
}

fn likely_columns(list: &ClassList) -> Vec<usize> {
    let Table { headings, rows, .. } = &list.table;
    if list.system == Some(System::Moodle) {
        let before_maximum = || Some(moodles_maximum(rows)? - 1);
        return Vec::from_iter(column(headings, "grade").or_else(before_maximum));
    }
    let mut columns = Vec::from_iter(PLAIN_HEADINGS.iter().filter_map(|it| column(headings, it)));
    columns.extend(
        (0..headings.cells.len()).filter(|&it| title_of_assignment(headings.cell(it)).is_some()),
    );
    columns
}

/// Of Canvas's `Title (123)`, or of Blackboard's `Title [Total Pts: 20 Score] |123`. Blackboard's own
/// sums have `up to 20` there.
fn title_of_assignment(heading: &str) -> Option<&str> {
    if let Some((title, _)) = heading.rsplit_once('[') {
        return blackboards_maximum(heading).map(|_| title.trim());
    }
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().ok().map(|_| title.trim())
}

fn blackboards_maximum(heading: &str) -> Option<&str> {
    let (_, terms) = heading.rsplit_once('[')?.1.split_once(':')?;
    terms
        .split([' ', ']'])
        .find(|it| !it.is_empty())
        .filter(|it| it.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_of_maximums(row: &Row) -> bool {
    row.cell(0).eq_ignore_ascii_case("points possible")
}

fn maximum_of(Table { headings, rows, .. }: &Table, grades: usize) -> Option<&str> {
    if let Some(row) = rows.iter().find(|row| is_of_maximums(row)) {
        return Some(row.cell(grades));
    }
    let moodles = column(headings, "maximumgrade").or_else(|| moodles_maximum(rows));
    match moodles.filter(|&it| it == grades + 1 || column(headings, "grade") == Some(grades)) {
        Some(maximum) => Some(rows.first()?.cell(maximum)),
        None => {
            blackboards_maximum(headings.cell(grades)).or(maximum_in_words(headings.cell(grades)))
        }
    }
}
