//! The list of what has been written in a folder of results. It is how the next run knows which files
//! it may replace.
//!
//! After its heading, each line has a file's SHA-256 and its path. A line is added just before each
//! write, so a run that is killed leaves a list that is still true.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{Error, Notify, Output, keep};

const NAME: &str = ".tictactoe-log";
/// It holds the format's version.
const HEADING: &str = "tictactoe log 1: ";
/// More than any file of results holds.
const LARGEST_FILE: u64 = 256 << 20;

/// What a manifest says. A name is a file's path from its own folder.
#[derive(Clone, Default)]
pub struct Listing {
    heading: Option<String>,
    files: BTreeMap<String, Digests>,
}

#[derive(Clone, Default)]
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

    pub fn is_of_another_than(&self, title: &str) -> bool {
        self.heading.as_ref().is_some_and(|found| *found != heading(title))
    }

    /// The file's content, if that is just as it was written.
    pub fn own_content(&self, root: &Path, name: &str) -> Option<Vec<u8>> {
        let Digests { last, before } = self.files.get(name)?;
        let mut content = Vec::new();
        open_plain_file(&root.join(name))?.take(LARGEST_FILE).read_to_end(&mut content).ok()?;
        let digest = hex(&Sha256::new_with_prefix(&content));
        if digest == *last || digest == *before { Some(content) } else { None }
    }

    pub fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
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
        title: &str,
        earlier: &Listing,
        notify: Notify,
    ) -> Result<Self, Error> {
        Self::start(
            root,
            Listing { heading: Some(heading(title)), files: BTreeMap::new() },
            earlier,
            notify,
        )
    }

    /// One that goes on from the earlier, if that has the same title.
    pub fn carry_on(root: &Path, title: &str, notify: Notify) -> Result<Self, Error> {
        let earlier = Listing::read(root);
        if earlier.heading != Some(heading(title)) {
            return Self::create(root, title, &earlier, notify);
        }
        Self::start(root, earlier.clone(), &earlier, notify)
    }

    fn start(
        root: &Path,
        listing: Listing,
        earlier: &Listing,
        notify: Notify,
    ) -> Result<Self, Error> {
        let path = root.join(NAME);
        fs::create_dir_all(root).map_err(Error::at(root))?;
        if earlier.heading.is_none() && fs::symlink_metadata(&path).is_ok() {
            keep(&path, notify)?;
        }
        let file = write(&path, &listing).map_err(Error::at(&path))?;
        Ok(Self { root: root.to_owned(), listing, file })
    }

    /// Replaces a file of its own, and keeps anything else that is in the way.
    pub fn write(&mut self, name: &str, content: &[u8], notify: Notify) -> Result<(), Error> {
        let path = self.root.join(name);
        match self.listing.own_content(&self.root, name) {
            Some(own) if own == content => {
                return self.add(name, &Sha256::new_with_prefix(content));
            }
            Some(_) => fs::remove_file(&path).map_err(Error::at(&path))?,
            None if fs::symlink_metadata(&path).is_ok_and(|found| !found.is_file()) => {
                keep(&path, notify)?;
            }
            None => {}
        }
        self.add(name, &Sha256::new_with_prefix(content))?;
        Output::write_whole(&path, content, notify)
    }

    /// Removes a file that is just as it was written, and its folder if that is then empty.
    pub fn remove(&mut self, name: &str) -> Result<(), Error> {
        let path = self.root.join(name);
        if self.listing.own_content(&self.root, name).is_some() {
            fs::remove_file(&path).map_err(Error::at(&path))?;
            let _ = fs::remove_dir(path.with_file_name(""));
        }
        self.listing.files.remove(name);
        Ok(())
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

fn heading(title: &str) -> String {
    format!("{HEADING}{title}")
}

fn hex(content: &Sha256) -> String {
    content.clone().finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// No link and no pipe is ever one of ours.
fn open_plain_file(path: &Path) -> Option<File> {
    if fs::symlink_metadata(path).ok()?.is_file() { File::open(path).ok() } else { None }
}
