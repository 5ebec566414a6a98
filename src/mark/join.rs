//! Whose each piece of work is: by its id, or else by its name. Where that isn't sure, nobody's.

use super::class_list::{ClassList, Student};
use crate::tournament::download::{Owner, System, Work, common_start};
use crate::words::{Spellings, all_of};

/// A shorter word of a file's name, such as `2` or `v1`, is not taken for an id.
const SHORTEST_ID_IN_A_NAME: usize = 3;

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

impl<'a> Class<'a> {
    /// With no list, the class is whoever has handed something in.
    pub fn join(works: &'a [Work], list: Option<&ClassList>) -> Self {
        let students = list.map_or_else(|| owners_of(works), |list| list.students.clone());
        let all = candidates(works, &students, list);
        let has_id = |student: usize| all.iter().any(|it| it.by_id == [student]);
        let ids_are_binding = |work: &Work| {
            list.is_some_and(|list| list.system == Some(work.system))
                && all.iter().any(|it| it.work.system == work.system && !it.by_id.is_empty())
        };
        let mut owned: Vec<Vec<&Work>> = vec![Vec::new(); students.len()];
        let mut doubts: Vec<Option<String>> = vec![None; students.len()];
        let mut unmatched: Vec<&Work> = Vec::new();
        for Candidates { work, owner, by_id, by_name } in &all {
            let mut fits = if by_id.is_empty() { by_name.clone() } else { by_id.clone() };
            let has_other_id = by_id.is_empty() && !owner.id.is_empty();
            let is_one_of_several = fits.len() > 1;
            // A namesake who has work under their own id is someone else.
            if by_id.is_empty() && (has_other_id || fits.iter().any(|&it| !has_id(it))) {
                fits.retain(|&student| !has_id(student));
            }
            let label = &work.label;
            match fits[..] {
                [] => unmatched.push(work),
                [only]
                    if has_other_id && ids_are_binding(work) && !students[only].id().is_empty() =>
                {
                    doubts[only] = Some(format!(
                        "{label} has their name, but another id. If it is theirs, correct the id in the class list."
                    ));
                }
                [only] if !is_one_of_several => owned[only].push(work),
                _ if work.is_stray => unmatched.push(work),
                _ => {
                    for &student in &fits {
                        doubts[student] = Some(format!(
                            "{label} fits more than one student. Put its owner's id in its name."
                        ));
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
                by_id = with_id_in_name(students, &owner.name, slug);
                if by_name.is_empty() {
                    let letters = owner.name.replace(|c: char| c.is_ascii_digit(), " ");
                    by_name = Spellings::of(&letters).nearest_in(&names);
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
fn with_id_in_name(students: &[Student], name: &str, slug: &str) -> Vec<usize> {
    for id in [name, name.strip_prefix(slug).unwrap_or_default()] {
        let found = with_id(students, id, System::None);
        if !found.is_empty() {
            return found;
        }
    }
    let mut found = Vec::new();
    for word in name.split(|c: char| !c.is_alphanumeric()) {
        if word.len() >= SHORTEST_ID_IN_A_NAME && word.contains(|c: char| c.is_ascii_digit()) {
            found.extend(with_id(students, word, System::None));
        }
    }
    found.dedup();
    found
}
