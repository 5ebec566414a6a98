//! One student's work on its way to a mark.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;

use tempfile::TempDir;

use super::assessment::{Assessment, Standing};
use super::earlier::{Earlier, recall};
use super::{Stop, Terms, toolchains};
use crate::host::program::submission::{Contents, Language};
use crate::host::store::{self, Store, write_json};
use crate::host::{Fingerprinter, platform};
use crate::record::Fingerprint;
use crate::tournament::Entry;
use crate::tournament::download::{Download, Work};

/// What its own records call it.
const OWN_NAME: &str = "Your bot";

pub struct Paper<'a> {
    pub work: &'a Work,
    pub fingerprint: Option<Fingerprint>,
    pub languages: BTreeSet<Language>,
    /// Where its games and its marks are kept.
    pub folder: PathBuf,
    pub played: AtomicU64,
    found: OnceLock<Found>,
}

enum Found {
    Stored(PathBuf),
    /// What a person must decide is looked at afresh in each run.
    ForNow(Box<Assessment>),
}

impl<'a> Paper<'a> {
    /// Looks through the work, and finds its mark if an earlier run has given one.
    pub fn survey(
        work: &'a Work,
        download: &Download,
        earlier: &Earlier,
        terms: &Terms,
        store: &Store,
    ) -> Result<Self, Stop> {
        let mut paper = Self {
            work,
            fingerprint: None,
            languages: BTreeSet::new(),
            folder: PathBuf::new(),
            played: AtomicU64::new(0),
            found: OnceLock::new(),
        };
        let Some(files) = paper.unpack(download)? else { return Ok(paper) };
        let fingerprint = entry_in(files.path()).player.fingerprint(store, &|_| false);
        paper.fingerprint = Some(fingerprint);
        let paths = Contents::of(files.path()).map_err(store::Error::at(files.path()))?.paths;
        paper.languages = paths.iter().filter_map(|path| Language::of(path)).collect();
        // The label may change when a late copy is handed in, though the work doesn't.
        let owners = work.owners.iter().flat_map(|owner| [owner.id.clone(), owner.name.clone()]);
        paper.folder =
            earlier.folder(&Fingerprinter::of(owners.chain([fingerprint.to_string()])).to_string());
        for path in [paper.file_of_mark(terms), paper.file_of_failure(terms)] {
            if path.exists() {
                paper.found.get_or_init(|| Found::Stored(path));
            }
        }
        Ok(paper)
    }

    pub fn is_assessed(&self) -> bool {
        self.found.get().is_some()
    }

    /// Work that can't be unpacked is assessed by that.
    pub fn unpack(&self, download: &Download) -> Result<Option<TempDir>, store::Error> {
        match download.unpack(self.work) {
            Ok(files) => Ok(Some(files)),
            Err(error) if platform::has_no_room(&error) => {
                Err(store::Error::at(&std::env::temp_dir())(error))
            }
            Err(error) => {
                let why = format!(
                    "It can't be unpacked: {error}. Look at it, and put the bot's own files in its place."
                );
                self.found.get_or_init(|| Found::ForNow(Box::new(Assessment::unclear(why))));
                Ok(None)
            }
        }
    }

    pub fn entry(&self, files: &Path) -> Entry {
        Entry { fingerprint: self.fingerprint.unwrap_or_default(), ..entry_in(files) }
    }

    pub fn settle(&self, assessment: Assessment, terms: &Terms) -> Result<(), store::Error> {
        let path = match assessment.summary.standing {
            Standing::Marked { .. } => self.file_of_mark(terms),
            Standing::Failed { .. } => self.file_of_failure(terms),
            Standing::Missing | Standing::Unclear { .. } => {
                self.found.get_or_init(|| Found::ForNow(Box::new(assessment)));
                return Ok(());
            }
        };
        write_json(&path, &assessment)?;
        self.found.get_or_init(|| Found::Stored(path));
        Ok(())
    }

    /// It is read only now, so that a whole class's reports are never in memory at once.
    pub fn assessment(&self) -> Result<Assessment, store::Error> {
        match self.found.get() {
            Some(Found::Stored(path)) => recall(path),
            Some(Found::ForNow(assessment)) => Ok(*assessment.clone()),
            None => Ok(Assessment::unclear("The run was stopped before it played.".to_owned())),
        }
    }

    fn file_of_mark(&self, terms: &Terms) -> PathBuf {
        self.folder.join(format!("{}.json", terms.of_mark()))
    }

    /// A failure stands only while the computer has the same tools.
    fn file_of_failure(&self, terms: &Terms) -> PathBuf {
        self.folder.join(format!(
            "{}-{}.json",
            terms.of_mark(),
            toolchains::installed(&self.languages)
        ))
    }
}

fn entry_in(files: &Path) -> Entry {
    Entry::of_submission(OWN_NAME, OWN_NAME, files.to_owned())
}
