//! The students of a class, as a course system or a lecturer lists them.

use std::path::Path;

use crate::host::store::{self, Row, Table};
use crate::tournament::download::{Owner, System};
use crate::tournament::{Columns, column};
use crate::words::{Name, printable};

pub struct ClassList {
    pub table: Table,
    /// Canvas or Moodle, if the list is in that system's own form.
    pub system: Option<System>,
    pub students: Vec<Student>,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub name: String,
    /// All that the list has for them. The main one is first, and may be empty.
    pub ids: Vec<String>,
    /// Their place among the table's rows.
    pub row: usize,
}

impl Student {
    /// Where there is no list.
    pub fn of(owner: &Owner) -> Self {
        Self::new(&owner.name, vec![owner.id.clone()], 0)
    }

    /// With no name, they are called by an id.
    fn new(name: &str, ids: Vec<String>, row: usize) -> Self {
        let name = Name::new(name).or_else(|| ids.iter().find_map(|id| Name::new(id)));
        let ids = ids.iter().map(|id| printable(id)).collect();
        Self { name: name.map(|name| name.to_string()).unwrap_or_default(), ids, row }
    }

    pub fn id(&self) -> &str {
        self.ids.first().map_or("", String::as_str)
    }

    /// For a sentence, where two students may share a name.
    pub fn title(&self) -> String {
        match self.id() {
            id if id.is_empty() || id == self.name => self.name.clone(),
            id => format!("{} ({id})", self.name),
        }
    }
}

impl ClassList {
    pub fn read(path: &Path) -> Result<Self, store::Error> {
        Ok(Self::of(Table::read(path, are_headings)?))
    }

    pub fn of(table: Table) -> Self {
        let mut columns = Columns::of(&table.headings);
        let mut system = None;
        if moodles_maximum(&table.rows).is_some() || is_of_participants(&table) {
            system = Some(System::Moodle);
            // Its headings are in the site's language.
            columns.ids.insert(0, 0);
            if columns.name.is_empty() {
                columns.name = vec![1];
            }
        } else if column(&table.headings, "student") == Some(0)
            && column(&table.headings, "id").is_some()
        {
            system = Some(System::Canvas);
        }
        let folders = column(&table.headings, "folder");
        let mut students = Vec::new();
        for (place, row) in
            table.rows.iter().enumerate().filter(|(_, row)| columns.is_a_person(row))
        {
            let mut ids = Vec::from_iter(columns.ids.iter().map(|&it| row.cell(it).to_owned()));
            if system == Some(System::Moodle) {
                ids[0] = participant(row).unwrap_or_default().to_owned();
            }
            let mut name = columns.name_in(row);
            // GitHub Classroom's names may be blank, and its identifier is then the nearest thing.
            if name.is_empty()
                && let Some(identifier) = column(&table.headings, "identifier")
            {
                name = row.cell(identifier).to_owned();
            }
            if let Some(folder) =
                folders.and_then(|it| row.cell(it).rsplit(['/', '\\']).find(|it| !it.is_empty()))
            {
                ids.resize(ids.len().max(1), String::new());
                ids.push(folder.to_owned());
            }
            students.push(Student::new(&name, ids, place));
        }
        Self { table, system, students }
    }
}

pub fn are_headings(rows: &[Row]) -> bool {
    let Columns { name, ids } = Columns::of(&rows[0]);
    let is_moodles = rows[0].cells.len() > 2
        && participant(&rows[0]).is_none()
        && rows.get(1).and_then(participant).is_some()
        && moodles_maximum(&rows[1..]).is_some();
    !name.is_empty() || !ids.is_empty() || is_moodles
}

fn is_of_participants(table: &Table) -> bool {
    column(&table.headings, "identifier") == Some(0)
        && !table.rows.is_empty()
        && table.rows.iter().all(|row| row.cell(0).starts_with("Participant "))
}

/// The number in `Participant 4100`, in any language.
fn participant(row: &Row) -> Option<&str> {
    let word = row.cell(0).trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &row.cell(0)[word.len()..];
    (word.len() > 3 && !number.is_empty()).then_some(number)
}

/// Moodle's worksheet has the same maximum, such as `100.00`, in every row. The grade comes just before.
pub fn moodles_maximum(rows: &[Row]) -> Option<usize> {
    let first = rows.first()?;
    if !rows.iter().all(|row| participant(row).is_some()) {
        return None;
    }
    (3..first.cells.len()).rfind(|&column| {
        let maximum = first.cell(column);
        maximum.contains(['.', ','])
            && number(maximum).is_some()
            && rows.iter().all(|row| row.cell(column) == maximum)
    })
}

/// One above zero, with a point or a comma for its decimals.
pub fn number(text: &str) -> Option<f64> {
    // Where it has both, the first parts the thousands.
    let text = match text.rfind(['.', ',']) {
        Some(at) => format!("{}.{}", text[..at].replace(['.', ','], ""), &text[at + 1..]),
        None => text.to_owned(),
    };
    text.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}
