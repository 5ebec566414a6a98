//! Whose each piece of work is: by its id, or else by its name. Where that isn't sure, nobody's.

use std::collections::HashSet;

use super::class_list::{ClassList, Student};
use crate::tournament::download::{Owner, System, Work, common_start};
use crate::words::{Spellings, all_of};

/// A shorter word of a file's name, such as `2` or `v1`, is not taken for an id.
const SHORTEST_ID_IN_A_NAME: usize = 3;
/// In words.
const LONGEST_NAME: usize = 5;

const SEVERAL: &str = "fits more than one student. Give it just its owner's id for a name.";
const OTHER_ID: &str =
    "has their name, but another id. If it is theirs, correct the id in the class list.";

pub struct Class<'a> {
    pub members: Vec<Member<'a>>,
    /// The work that fits nobody.
    pub unmatched: Vec<&'a Work>,
    /// Loose files that are no programs, and are nobody's.
    pub strays: Vec<&'a Work>,
}

pub struct Member<'a> {
    pub student: Student,
    pub handed_in: HandedIn<'a>,
}

#[derive(Clone, Debug)]
pub enum HandedIn<'a> {
    Nothing,
    Work(&'a Work),
    /// Why that can't be told, and what to do.
    Unclear(String),
}

/// The students whom one owner of a work may be, by their places.
struct Candidates<'a> {
    work: &'a Work,
    owner: &'a Owner,
    by_id: Vec<usize>,
    by_name: Vec<usize>,
}

enum Fit {
    Nobody,
    Student(usize),
    /// Whose it may be, and the rest of a sentence about it.
    Doubtful(Vec<usize>, &'static str),
}

impl Candidates<'_> {
    fn by_id_alone(&self) -> Option<usize> {
        if let [only] = self.by_id[..] { Some(only) } else { None }
    }

    /// Those in `has_own_work` have some that bears their id.
    fn fit(
        &self,
        students: &[Student],
        has_own_work: &HashSet<usize>,
        binding_ids: Option<System>,
    ) -> Fit {
        if let Some(student) = self.by_id_alone() {
            return Fit::Student(student);
        }
        if !self.by_id.is_empty() {
            return Fit::Doubtful(self.by_id.clone(), SEVERAL);
        }
        let has_id = !self.owner.id.is_empty();
        let mut without_work = self.by_name.clone();
        without_work.retain(|student| !has_own_work.contains(student));
        // With an id of its own, it is a namesake's.
        if self.by_name.is_empty() || has_id && without_work.is_empty() {
            return Fit::Nobody;
        }
        let [student] = self.by_name[..] else {
            if self.work.is_stray {
                return Fit::Nobody;
            }
            return Fit::Doubtful(
                if without_work.is_empty() { self.by_name.clone() } else { without_work },
                SEVERAL,
            );
        };
        if binding_ids == Some(self.work.system) && !students[student].id().is_empty() {
            return Fit::Doubtful(vec![student], OTHER_ID);
        }
        Fit::Student(student)
    }
}

impl<'a> Class<'a> {
    /// With no list, the class is whoever has handed something in.
    pub fn join(works: &'a [Work], list: Option<&ClassList>) -> Self {
        let students = list.map_or_else(|| owners_of(works), |list| list.students.clone());
        let all = candidates(works, &students, list);
        let has_own_work = HashSet::from_iter(all.iter().filter_map(Candidates::by_id_alone));
        // In the system's own list, a row's id is the one that its work would have.
        let binding_ids =
            if has_own_work.is_empty() { None } else { list.and_then(|it| it.system) };
        let mut owned: Vec<Vec<&Work>> = vec![Vec::new(); students.len()];
        let mut doubts: Vec<Option<String>> = vec![None; students.len()];
        let mut unmatched: Vec<&Work> = Vec::new();
        for candidates in &all {
            let work = candidates.work;
            match candidates.fit(&students, &has_own_work, binding_ids) {
                Fit::Nobody => unmatched.push(work),
                Fit::Student(student) => owned[student].push(work),
                Fit::Doubtful(those, why) => {
                    for student in those {
                        doubts[student] = Some(format!("{} {why}", work.label));
                    }
                }
            }
        }
        unmatched.dedup_by(|one, other| std::ptr::eq(*one, *other));
        let (strays, unmatched) = unmatched.into_iter().partition(|work| work.is_stray);
        let mut members = Vec::new();
        for ((student, works), doubt) in students.into_iter().zip(owned).zip(doubts) {
            members.push(Member {
                student,
                handed_in: doubt.map_or_else(|| only_one_of(works), HandedIn::Unclear),
            });
        }
        Self { members, unmatched, strays }
    }
}

fn only_one_of(mut works: Vec<&Work>) -> HandedIn<'_> {
    works.retain(|work| work.has_files() || work.has_text);
    if works.iter().any(|work| !work.is_stray) {
        works.retain(|work| !work.is_stray);
    }
    match works[..] {
        [] => HandedIn::Nothing,
        [only] if only.has_files() => HandedIn::Work(only),
        [_] => HandedIn::Unclear(
            "Only text or a link was handed in, and no file. Read it in the course system.".into(),
        ),
        _ => {
            let labels = all_of(&Vec::from_iter(works.iter().map(|work| work.label.as_str())));
            HandedIn::Unclear(format!("There are two versions or more: {labels}. Keep just one."))
        }
    }
}

/// Each once.
fn owners_of(works: &[Work]) -> Vec<Student> {
    let mut students: Vec<Student> = Vec::new();
    let mut nameless = Vec::new();
    for owner in works.iter().filter(|work| !work.is_stray).flat_map(|work| &work.owners) {
        let name = Spellings::of(&owner.name);
        let is_known = match owner.id.as_str() {
            "" => name.is_among(&nameless),
            id => students.iter().any(|student| student.id() == id),
        };
        if !is_known {
            students.push(Student::of(owner));
            if owner.id.is_empty() {
                nameless.push(name);
            }
        }
    }
    students
}

fn candidates<'a>(
    works: &'a [Work],
    students: &[Student],
    list: Option<&ClassList>,
) -> Vec<Candidates<'a>> {
    let names = Vec::from_iter(students.iter().map(|student| Spellings::of(&student.name)));
    let folders = works.iter().filter(|work| work.system == System::None && !work.is_stray);
    let slug = common_start(folders.map(|work| work.label.as_str()), '-');
    let mut all = Vec::new();
    for work in works {
        for owner in &work.owners {
            let mut by_name = Spellings::of(&owner.name).nearest_in(&names);
            let mut by_id = with_id(students, &owner.id, work.system);
            if work.system == System::None && list.is_some() {
                by_id = with_id_in_name(students, &names, &owner.name, slug);
                if by_name.is_empty() {
                    let mut words = words_of(&owner.name);
                    words.retain(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
                    by_name = Spellings::of(&words.join(" ")).nearest_in(&names);
                }
            }
            // A name of signs alone is like no other, not even itself.
            if list.is_none() && by_name.is_empty() {
                by_name.extend(students.iter().position(|it| it.name == Student::of(owner).name));
            }
            all.push(Candidates { work, owner, by_id, by_name });
        }
    }
    for system in [System::Canvas, System::Moodle] {
        if list.is_some_and(|list| list.system != Some(system)) {
            drop_ids_unless_they_agree(&mut all, system);
        }
    }
    all
}

/// The system's own numbers may be anyone's in another kind of list, so the names must bear them out.
fn drop_ids_unless_they_agree(all: &mut [Candidates], system: System) {
    let mut own = Vec::from_iter(all.iter_mut().filter(|it| it.work.system == system));
    let mut balance = 0;
    for Candidates { by_id, by_name, .. } in &own {
        if !by_id.is_empty() && !by_name.is_empty() {
            balance += if by_id.iter().any(|it| by_name.contains(it)) { 1 } else { -1 };
        } else if by_id.is_empty() && !by_name.is_empty() {
            balance -= 1;
        }
    }
    if balance < 0 {
        for candidates in &mut own {
            candidates.by_id.clear();
        }
    }
}

/// The main id counts before the others, and an exact one before one that has lost its leading zeros.
fn with_id(students: &[Student], id: &str, system: System) -> Vec<usize> {
    if id.is_empty() {
        return Vec::new();
    }
    let those_with = |columns: usize, form: fn(&str) -> String| {
        let wanted = form(id);
        let has_it = |&place: &usize| {
            let mut ids = students[place].ids.iter().take(columns);
            ids.any(|own| !own.is_empty() && form(own) == wanted)
        };
        Vec::from_iter((0..students.len()).filter(has_it))
    };
    let columns = if matches!(system, System::Canvas | System::Moodle) { 1 } else { usize::MAX };
    let mut found = those_with(1, str::to_lowercase);
    if found.is_empty() {
        found = those_with(columns, str::to_lowercase);
    }
    if found.is_empty() {
        found = those_with(columns, |id| id.trim_start_matches('0').to_owned());
    }
    found
}

/// A file's name may be an id, or an id after what all the names start with, or hold a number that is one.
fn with_id_in_name(
    students: &[Student],
    names: &[Spellings],
    name: &str,
    slug: &str,
) -> Vec<usize> {
    for id in [name, name.strip_prefix(slug).unwrap_or_default()] {
        let found = with_id(students, id, System::None);
        if !found.is_empty() {
            return found;
        }
    }
    let mut found = Vec::new();
    let words = words_of(name);
    for word in &words {
        if word.len() >= SHORTEST_ID_IN_A_NAME && word.contains(|c: char| c.is_ascii_digit()) {
            found.extend(with_id(students, word, System::None));
        }
    }
    // The number may be anything, as in `Ben Smith CS 101`, so a name beside it counts as much.
    let runs_of_words = (1..=LONGEST_NAME).flat_map(|length| words.windows(length));
    let named =
        Vec::from_iter(runs_of_words.flat_map(|it| Spellings::of(&it.join(" ")).nearest_in(names)));
    if !found.is_empty() && !named.iter().any(|student| found.contains(student)) {
        found.extend(named);
    }
    found.sort_unstable();
    found.dedup();
    found
}

fn words_of(name: &str) -> Vec<&str> {
    name.split([' ', '_', '-', '.', ',', '(', ')']).filter(|word| !word.is_empty()).collect()
}
