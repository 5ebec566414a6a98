//! A folder of submissions or a course system's zip, as the entries of a tournament.

use std::fs;
use std::path::{Path, PathBuf};

use super::Entry;
use super::download::{Download, common_start, moodle_folder};
use crate::host::program::submission::is_clutter;
use crate::host::store::{Error, Notify, real_path};
use crate::words::{Spellings, count, printable};

pub struct Submissions {
    /// By name.
    pub entries: Vec<Entry>,
}

impl Submissions {
    pub fn read(root: &Path, notify: Notify) -> Result<Self, Error> {
        let entries = if root.is_file() { unpacked(root, notify)? } else { folders(root, notify)? };
        Ok(Self { entries })
    }

    /// Gives each of the `listed` that has no folder its own from here, and then adds the rest.
    pub fn add_to(self, listed: &mut Vec<Entry>, log: Option<&Path>, notify: Notify) {
        let mut rest = self.entries;
        // GitHub Classroom puts this before each username.
        let slug = common_start(rest.iter().map(|found| found.written.as_str()), '-').to_owned();
        // One that the roster has keeps the roster's name.
        let folders = listed.iter().filter_map(Entry::folder).filter(|folder| folder.exists());
        let taken = Vec::from_iter(folders.map(|folder| real_path(&folder)));
        let log = log.map(real_path);
        rest.retain(|entry| {
            let folder = real_path(&entry.folder().unwrap_or_default());
            Some(&folder) != log.as_ref() && !taken.iter().any(|it| it.starts_with(&folder))
        });
        let is_lacking = |entry: &Entry| entry.player.submission().is_some_and(|it| !it.exists());
        if listed.iter().any(is_lacking) {
            let mut owners = Vec::from_iter(rest.iter().map(|found| owners(found, &slug, listed)));
            for (found, owners) in rest.iter().zip(&owners) {
                if owners.len() > 1 {
                    let folder = printable(&found.written);
                    notify(&format!(
                        "{folder} fits more than one of the roster, so it is entered by itself"
                    ));
                }
            }
            for (place, entry) in listed.iter_mut().enumerate().filter(|(_, it)| is_lacking(it)) {
                let own = Vec::from_iter((0..rest.len()).filter(|&it| owners[it] == [place]));
                if let [only] = own[..] {
                    owners.remove(only);
                    let found = rest.remove(only);
                    notify(&format!(
                        "{} is entered with the folder {}",
                        entry.name,
                        printable(&found.written)
                    ));
                    entry.player = found.player;
                }
            }
        }
        listed.extend(rest);
    }
}

/// The places of those whose folder this may be, by the surest sign that any of them has.
fn owners(found: &Entry, slug: &str, listed: &[Entry]) -> Vec<usize> {
    let signs: [fn(&Entry) -> Vec<&str>; 4] = [
        |entry| entry.written.rsplit(['/', '\\']).filter(|it| !it.is_empty()).take(1).collect(),
        |entry| entry.details.iter().map(|detail| detail.value.as_str()).collect(),
        |entry| vec![&entry.name],
        |entry| entry.name.split([' ', ',']).collect(),
    ];
    let own = [&found.written, &found.name, &found.written[slug.len()..]].map(Spellings::of);
    for sign in signs {
        let has_it = |place: &usize| {
            let theirs = Vec::from_iter(sign(&listed[*place]).into_iter().map(Spellings::of));
            own.iter().any(|own| !own.nearest_in(&theirs).is_empty())
        };
        let owners = Vec::from_iter((0..listed.len()).filter(has_it));
        if !owners.is_empty() {
            return owners;
        }
    }
    Vec::new()
}

fn folders(root: &Path, notify: Notify) -> Result<Vec<Entry>, Error> {
    let found: Result<Vec<_>, _> = fs::read_dir(root).map_err(Error::at(root))?.collect();
    let mut found = found.map_err(Error::at(root))?;
    found.sort_unstable_by_key(fs::DirEntry::file_name);
    let mut entries = Vec::new();
    let mut loose_files = Vec::new();
    for item in found {
        let written = item.file_name().to_string_lossy().into_owned();
        let moodle = moodle_folder(&written);
        if is_clutter(&written) || moodle.as_ref().is_some_and(|it| !it.has_files) {
            continue;
        }
        if item.path().is_dir() {
            let name = moodle.map_or(written.as_str(), |it| it.name);
            entries.push(Entry::of_submission(name, &written, item.path()));
        } else {
            loose_files.push(written);
        }
    }
    if !entries.is_empty()
        && let Some(first) = loose_files.first()
    {
        let files = count(loose_files.len() as u64, "file");
        let root = root.display();
        notify(&format!(
            "only folders are entered, and {root} also holds {files}, such as {first}"
        ));
    }
    Ok(entries)
}

/// The folders last until the program ends.
fn unpacked(zip: &Path, notify: Notify) -> Result<Vec<Entry>, Error> {
    let download = Download::open(zip)?;
    let mut entries = Vec::new();
    for work in download.works.iter().filter(|work| !work.is_stray) {
        let folder = match download.unpack(work) {
            Ok(folder) => folder.keep(),
            Err(error) => {
                notify(&format!("{} can't be unpacked: {error}", work.label));
                PathBuf::new()
            }
        };
        entries.push(Entry::of_submission(&work.name(), &work.label, folder));
    }
    Ok(entries)
}
