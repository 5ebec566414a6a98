//! The list of what the log has written. It is how the log knows its own files.
//!
//! After its heading, each line has a file's SHA-256 and its path. A line is added just before each
//! write, so a run that is killed leaves a list that is still true.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::store::{self, Error};
use crate::tournament::{Notify, Plan};

const NAME: &str = ".tictactoe-log";
/// It holds the format's version.
const HEADING: &str = "tictactoe log 1: ";
/// More than any file of the log holds.
const LARGEST_FILE: u64 = 32 << 20;

/// What a manifest says. A name is a file's path from the log's folder.
#[derive(Default)]
pub struct Listing {
    heading: Option<String>,
    files: BTreeMap<String, Digests>,
}

#[derive(Default)]
struct Digests {
    last: String,
    /// It is the right one if the run ended before the last write.
    before: String,
}

impl Listing {
    /// Anything but a manifest lists nothing.
    pub fn read(root: &Path) -> Self {
        let mut listing = Self::default();
        let Some(file) = open_plain_file(&root.join(NAME)) else { return listing };
        let mut lines = BufReader::new(file).lines().map_while(Result::ok);
        listing.heading = lines.next().filter(|first| first.starts_with(HEADING));
        if listing.heading.is_some() {
            for line in lines {
                if let Some((digest, name)) = line.split_once("  ") {
                    listing.add(name, digest.to_owned());
                }
            }
        }
        listing
    }

    pub fn is_of_another_than(&self, plan: &Plan) -> bool {
        self.heading.as_ref().is_some_and(|found| *found != heading(plan))
    }

    /// The file's content, if that is just as the log wrote it.
    pub fn own_content(&self, root: &Path, name: &str) -> Option<Vec<u8>> {
        let Digests { last, before } = self.files.get(name)?;
        let mut content = Vec::new();
        open_plain_file(&root.join(name))?.take(LARGEST_FILE).read_to_end(&mut content).ok()?;
        [last, before].contains(&&hex(&Sha256::new_with_prefix(&content))).then_some(content)
    }

    fn add(&mut self, name: &str, digest: String) {
        let digests = self.files.entry(name.to_owned()).or_default();
        digests.before = std::mem::replace(&mut digests.last, digest);
    }
}

pub struct Manifest {
    pub root: PathBuf,
    pub listing: Listing,
    file: File,
}

impl Manifest {
    /// An empty one, in the place of the earlier.
    pub fn create(
        root: &Path,
        plan: &Plan,
        earlier: &Listing,
        notify: Notify,
    ) -> Result<Self, Error> {
        let path = root.join(NAME);
        fs::create_dir_all(root).map_err(Error::at(root))?;
        if earlier.heading.is_none() && fs::symlink_metadata(&path).is_ok() {
            store::keep(&path, notify)?;
        }
        let listing = Listing { heading: Some(heading(plan)), files: BTreeMap::new() };
        let file = write(&path, &listing).map_err(Error::at(&path))?;
        Ok(Self { root: root.to_owned(), listing, file })
    }

    /// `content` has taken in all that the file is about to hold.
    pub fn add(&mut self, name: &str, content: &Sha256) -> Result<(), Error> {
        let digest = hex(content);
        let written = self.file.write_all(format!("{digest}  {name}\n").as_bytes());
        self.listing.add(name, digest);
        written.map_err(Error::at(&self.root.join(NAME)))
    }

    /// Leaves one line for each file.
    pub fn close(self) -> Result<(), Error> {
        let path = self.root.join(NAME);
        write(&path, &self.listing).map(drop).map_err(Error::at(&path))
    }
}

fn write(path: &Path, listing: &Listing) -> io::Result<File> {
    let mut text = listing.heading.clone().unwrap_or_default() + "\n";
    for (name, digests) in &listing.files {
        text += &format!("{}  {name}\n", digests.last);
    }
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}

fn heading(plan: &Plan) -> String {
    format!("{HEADING}{}, seed {}", plan.event(), plan.seed.0)
}

fn hex(content: &Sha256) -> String {
    content.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The log makes no links, and no pipes.
fn open_plain_file(path: &Path) -> Option<File> {
    if fs::symlink_metadata(path).ok()?.is_file() { File::open(path).ok() } else { None }
}
