//! Which columns of a roster or a class list say who each row is.

use crate::host::store::Row;

/// Each list has headings in lower case and without spaces, with the surest first.
const NAMES: [&str; 5] = ["name", "fullname", "studentname", "displayname", "student"];
const FIRST_NAMES: [&str; 4] = ["firstname", "givenname", "forename", "first"];
const LAST_NAMES: [&str; 4] = ["lastname", "surname", "familyname", "last"];
const IDS: [&str; 16] = [
    "id",
    "githubusername",
    "identifier",
    "username",
    "studentid",
    "studentnumber",
    "studentno",
    "sid",
    "idnumber",
    "number",
    "userid",
    "sisuserid",
    "sisloginid",
    "login",
    "emailaddress",
    "email",
];

#[derive(Clone, Debug)]
pub struct Columns {
    /// The whole name, or its parts in their order.
    pub name: Vec<usize>,
    /// The main one first.
    pub ids: Vec<usize>,
}

impl Columns {
    pub fn of(headings: &Row) -> Self {
        let first_of = |known: &[&str]| known.iter().find_map(|it| column(headings, it));
        let parts = [first_of(&FIRST_NAMES), first_of(&LAST_NAMES)];
        let name = match (column(headings, "name"), parts) {
            (None, [Some(first), Some(last)]) => vec![first, last],
            _ => Vec::from_iter(first_of(&NAMES).or(parts[0]).or(parts[1])),
        };
        Self { name, ids: IDS.iter().filter_map(|it| column(headings, it)).collect() }
    }

    pub fn name_in(&self, row: &Row) -> String {
        let parts = Vec::from_iter(self.name.iter().map(|&column| row.cell(column)));
        parts.join(" ").trim().to_owned()
    }

    /// Canvas puts two rows of its own under the headings, and a lecturer may put a sum at the foot.
    pub fn is_a_person(&self, row: &Row) -> bool {
        let name = self.name_in(row).to_lowercase();
        let has_id = self.ids.iter().any(|&column| !row.cell(column).is_empty());
        name != "points possible" && (has_id || !["", "total", "average"].contains(&name.as_str()))
    }
}

/// The one with this heading, whatever its case, spaces and signs.
pub fn column(headings: &Row, heading: &str) -> Option<usize> {
    headings.cells.iter().position(|cell| {
        let letters = cell.chars().filter(|c| c.is_alphanumeric());
        letters.flat_map(char::to_lowercase).eq(heading.chars())
    })
}
