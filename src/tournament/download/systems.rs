//! Whose each file of a download is, from the name that the course system has given it.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use super::{Download, Item, Origin, Owner, System, Work, gradescope};
use crate::host::program::submission::{Language, is_archive};
use crate::words::printable;

/// Of `2026-01-31-09-00-00`.
const DATE_LENGTH: usize = 19;
const RECEIPT_START: u64 = 1000;

/// What the name of a file or a folder at the top of a download says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Claim<'a> {
    pub system: System,
    /// It is the same for all the parts of one work.
    pub label: &'a str,
    pub owner: Owner,
    pub part: Part<'a>,
    /// Where a download has every attempt, the date of this one.
    pub attempt: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part<'a> {
    /// With the name that its author gave it.
    File(&'a str),
    Folder,
    /// What the system wrote, or what was typed into it.
    Text,
}

pub struct MoodleFolder<'a> {
    pub name: &'a str,
    pub has_files: bool,
}

/// `name` is the download's own.
pub(super) fn works(
    download: &Download,
    name: &str,
    mut items: Vec<Item>,
) -> io::Result<Vec<Work>> {
    items.sort_by(|one, other| one.parts.cmp(&other.parts));
    let mut name = name.to_owned();
    while let Some(inner) = wrapping_folder(&items, download.zip.is_some()) {
        items.retain(|item| item.parts.len() > 1);
        for item in &mut items {
            item.parts.remove(0);
        }
        name = inner;
    }
    let mut listed = BTreeMap::new();
    if let Some(place) = items.iter().position(|item| item.parts == [gradescope::METADATA]) {
        listed = gradescope::owners(&download.text_of(&items.remove(place), gradescope::LARGEST)?)?;
    }
    let claims = Vec::from_iter(items.iter().map(|item| claim(item, &name)));
    let mut parts_by_work: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (claim, item) in claims.iter().zip(&items) {
        let key = if claim.system == System::None { claim.label } else { "" };
        parts_by_work.entry((&claim.owner, claim.system, key)).or_default().push((claim, item));
    }
    let mut works = Vec::new();
    for parts in parts_by_work.values() {
        let mut work = work_of(parts);
        if let Some(owners) = listed.remove(&work.label).filter(|owners| !owners.is_empty()) {
            work = Work { system: System::Gradescope, owners, is_stray: false, ..work };
        }
        works.push(work);
    }
    name_blackboards_owners(download, &mut works, parts_by_work.values());
    Ok(works)
}

/// The one folder that holds everything, unless that is a student's.
fn wrapping_folder(items: &[Item], is_zip: bool) -> Option<String> {
    let name = &items.first()?.parts[0];
    let files = Vec::from_iter(items.iter().filter(|item| !matches!(item.origin, Origin::Folder)));
    let is_in_it = |item: &&Item| item.parts.len() > 1 && item.parts[0] == *name;
    if !files.iter().all(is_in_it)
        || items.iter().any(|it| it.parts[0] != *name)
        || of_a_system(name).is_some()
    {
        return None;
    }
    let inside = || files.iter().map(|item| item.parts[1].as_str());
    let is_a_systems = name.ends_with("-submissions")
        || inside().any(|it| it == gradescope::METADATA || of_a_system(it).is_some());
    let is_of_a_bot = |it: &str| {
        let it = it.to_lowercase();
        it == "src" || it.starts_with("bot.") || it.starts_with("main.")
    };
    // Someone who zips a folder of students gets that folder too.
    let is_zipped = is_zip && !inside().any(is_of_a_bot) && inside().min() != inside().max();
    (is_a_systems || is_zipped).then(|| name.clone())
}

/// `around` is the name of the folder that it is in.
fn claim<'a>(item: &'a Item, around: &str) -> Claim<'a> {
    let top = item.parts[0].as_str();
    let is_folder = item.parts.len() > 1 || matches!(item.origin, Origin::Folder);
    if let Some(claim) = of_a_system(top) {
        return claim;
    }
    let slug = around.strip_suffix("submissions").filter(|slug| slug.ends_with('-'));
    if is_folder
        && let Some(slug) = slug
        && let Some(user) = top.strip_prefix(slug)
    {
        return Claim::new(System::GitHub, top, user, user, Part::Folder);
    }
    if is_folder {
        return Claim::new(System::None, top, top, "", Part::Folder);
    }
    let stem = top.rsplit_once('.').map_or(top, |(stem, _)| stem.trim_end_matches(".tar"));
    Claim::new(System::None, top, stem, "", Part::File(top))
}

pub(super) fn of_a_system(name: &str) -> Option<Claim<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| canvas(name))
}

impl<'a> Claim<'a> {
    fn new(system: System, label: &'a str, name: &str, id: &str, part: Part<'a>) -> Self {
        let owner = Owner { name: name.to_owned(), id: id.to_owned() };
        Self { system, label, owner, part, attempt: "" }
    }
}

/// `Full Name_4100_assignsubmission_file_`, and after that a file's name if there are no folders.
fn moodle(name: &str) -> Option<Claim<'_>> {
    let (label, rest) = name.split_once("_assignsubmission_")?;
    let (person, id) = label.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let part = match rest.split_once('_').unwrap_or((rest, "")) {
        ("file", "") => Part::Folder,
        ("file", file) => Part::File(file),
        _ => Part::Text,
    };
    Some(Claim::new(System::Moodle, label, person, id, part))
}

pub fn moodle_folder(name: &str) -> Option<MoodleFolder<'_>> {
    let Claim { label, owner, part, .. } = moodle(name)?;
    Some(MoodleFolder { name: &label[..owner.name.len()], has_files: part != Part::Text })
}

/// `Assignment_username_attempt_2026-01-31-09-00-00_bot.py`. All before the attempt stands for the
/// owner, until the receipts are read.
fn blackboard(name: &str) -> Option<Claim<'_>> {
    let (label, rest) = name.split_once("_attempt_")?;
    let (attempt, file) = rest.split_at_checked(DATE_LENGTH)?;
    if !attempt.split('-').all(is_number) {
        return None;
    }
    let part = if file == ".txt" { Part::Text } else { Part::File(file.strip_prefix('_')?) };
    Some(Claim { attempt, ..Claim::new(System::Blackboard, label, label, label, part) })
}

/// `lastfirst_LATE_101_5001_bot.py`, or `lastfirst_101_text.html`.
fn canvas(name: &str) -> Option<Claim<'_>> {
    for (at, _) in name.match_indices('_').filter(|&(at, _)| at > 0) {
        let (id, rest) = name[at + 1..].split_once('_')?;
        let part = match rest.split_once('_') {
            Some((attachment, file)) if is_number(attachment) && !file.is_empty() => {
                Part::File(file)
            }
            _ if ["text.html", "link.html"].contains(&rest) => Part::Text,
            _ => continue,
        };
        if is_number(id) {
            let person = name[..at].trim_end_matches("_LATE").trim_end_matches("_late");
            return Some(Claim::new(System::Canvas, &name[..at + 1 + id.len()], person, id, part));
        }
    }
    None
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

type Parts<'a> = Vec<(&'a Claim<'a>, &'a Item)>;

/// Of several attempts, it is the last that has a file.
fn work_of(parts: &Parts) -> Work {
    let (first, _) = parts[0];
    let with_files = || parts.iter().filter(|(claim, _)| claim.part != Part::Text);
    let last = with_files().map(|(claim, _)| claim.attempt).max().unwrap_or_default();
    let mut files = Vec::new();
    for (claim, item) in with_files().filter(|(claim, _)| claim.attempt == last) {
        let mut item = (*item).clone();
        match claim.part {
            Part::File(name) => item.parts[0] = name.to_owned(),
            _ => _ = item.parts.remove(0),
        }
        if !item.parts.is_empty() && !matches!(item.origin, Origin::Folder) {
            files.push(item);
        }
    }
    let has_earlier = with_files().any(|(claim, _)| claim.attempt != last);
    let is_program = |name: &str| is_archive(name) || Language::of(Path::new(name)).is_some();
    Work {
        label: printable(first.label),
        system: first.system,
        owners: vec![first.owner.clone()],
        has_text: parts.iter().any(|(claim, _)| claim.part == Part::Text),
        is_stray: first.system == System::None
            && matches!(first.part, Part::File(name) if !is_program(name)),
        remark: has_earlier
            .then(|| format!("Of its attempts, the last was marked: that of {last}.")),
        files,
    }
}

/// A receipt starts `Name: Ada Lovelace (alovelace)`. Without one, the username is what follows the
/// title that all the labels share.
fn name_blackboards_owners<'a>(
    download: &Download,
    works: &mut [Work],
    parts: impl Iterator<Item = &'a Parts<'a>>,
) {
    let own = works.iter().filter(|work| work.system == System::Blackboard);
    let title = common_start(own.map(|work| work.label.as_str()), '_').to_owned();
    for (work, parts) in works.iter_mut().zip(parts) {
        if work.system != System::Blackboard {
            continue;
        }
        let user = &work.label[title.len()..];
        work.owners = vec![Owner { name: user.to_owned(), id: user.to_owned() }];
        for (_, item) in parts.iter().filter(|(claim, _)| claim.part == Part::Text) {
            let receipt = download.text_of(item, RECEIPT_START).unwrap_or_default();
            if let Some((_, who)) = receipt.lines().next().and_then(|line| line.split_once(':'))
                && let Some((name, id)) = who.trim().trim_end_matches(')').rsplit_once('(')
                && work.label.ends_with(&format!("_{id}"))
            {
                work.owners = vec![Owner { name: name.trim().to_owned(), id: id.to_owned() }];
            }
        }
    }
}

/// The longest that ends in `joint`.
pub fn common_start<'a>(mut texts: impl Iterator<Item = &'a str>, joint: char) -> &'a str {
    let up_to_joint = |text: &'a str| &text[..text.rfind(joint).map_or(0, |at| at + 1)];
    let mut start = up_to_joint(texts.next().unwrap_or_default());
    for text in texts {
        while !text.starts_with(start) {
            start = up_to_joint(&start[..start.len() - 1]);
        }
    }
    start
}
