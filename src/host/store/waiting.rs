//! Changes that found a file's lock busy. Each batch waits beside the file, as in
//! `progress.json.waiting-TIME-PROCESS`, and whoever holds the lock next takes it in.
//!
//! A batch is removed only after the file is written. So that a kill between the two can't put it in
//! twice, it is first renamed after the state of the file, and counts only while that state lasts.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::replace::{json_text, write_by_way_of};
use super::text::read_json;
use super::{Error, NO_LIMIT, real_path};
use crate::host::platform;

const FORMAT: u32 = 1;
/// The ending of a batch that is still being written.
const PART: &str = "part";
/// The start of the ending of a batch that is being taken in.
const TAKEN: &str = "into-";
/// The lock's holder clears such batches away, since a copy that was killed leaves one.
const ATTEMPTS: usize = 20;

#[derive(Serialize, Deserialize)]
struct Batch<C> {
    format: u32,
    changes: C,
}

pub struct Waiting<C> {
    /// The oldest first.
    pub changes: Vec<C>,
    /// With those that are half written, or are in the file already.
    files: Vec<PathBuf>,
}

impl<C: Serialize + DeserializeOwned> Waiting<C> {
    pub fn leave(path: &Path, changes: &[C]) -> Result<(), Error> {
        let text = json_text(&Batch { format: FORMAT, changes }).map_err(Error::at(path))?;
        let real = real_path(path);
        let time = nanoseconds(SystemTime::now());
        let mut name = prefix(&real);
        name.push(format!("{time:020}-{}", process::id()));
        let batch = real.with_file_name(&name);
        name.push(format!(".{PART}"));
        let write = || {
            write_by_way_of(&real.with_file_name(&name), &batch, &real, &text)
                .map_err(Error::at(path))
        };
        for _ in 1..ATTEMPTS {
            match write() {
                Err(error) if error.is_missing() => {}
                written => return written,
            }
        }
        write()
    }

    /// A batch that can't be read is left where it is.
    pub fn beside(path: &Path, warn: impl Fn(Error)) -> Self {
        Self::gather(path, warn, Some)
    }

    /// The same, for the lock's holder. A batch that it has no right to remove is left to its owner.
    pub fn take(path: &Path, warn: impl Fn(Error)) -> Self {
        Self::gather(path, warn, |file| {
            let name = file.file_name()?.to_string_lossy();
            let batch = name.split(&format!(".{TAKEN}")).next()?;
            let taken = file.with_file_name(format!("{batch}.{}", taken_into(path)));
            platform::rename(&file, &taken).ok().map(|()| taken)
        })
    }

    fn gather(
        path: &Path,
        warn: impl Fn(Error),
        claim: impl Fn(PathBuf) -> Option<PathBuf>,
    ) -> Self {
        let mut waiting = Self { changes: Vec::new(), files: Vec::new() };
        for file in batches_beside(&real_path(path)) {
            let ending = file.extension().unwrap_or_default().to_string_lossy();
            if ending == PART || ending.starts_with(TAKEN) && ending != taken_into(path) {
                waiting.files.push(file);
                continue;
            }
            match read_json::<Batch<Vec<C>>>(&file, FORMAT, NO_LIMIT) {
                Ok(Some(batch)) => {
                    if let Some(file) = claim(file) {
                        waiting.changes.extend(batch.changes);
                        waiting.files.push(file);
                    }
                }
                Ok(None) => {}
                Err(error) => warn(error),
            }
        }
        waiting
    }

    /// Once the changes are in the file.
    pub fn clear(self) -> Result<(), Error> {
        for file in self.files {
            if let Err(error) = fs::remove_file(&file).map_err(Error::at(&file))
                && !error.is_missing()
            {
                return Err(error);
            }
        }
        Ok(())
    }
}

/// It changes with each write of the file.
fn taken_into(path: &Path) -> String {
    let Ok(file) = fs::metadata(path) else { return format!("{TAKEN}nothing") };
    let changed = file.modified().unwrap_or(UNIX_EPOCH);
    format!("{TAKEN}{}-{}", file.len(), nanoseconds(changed))
}

fn nanoseconds(time: SystemTime) -> u128 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos()
}

fn prefix(real: &Path) -> OsString {
    let mut prefix = real.file_name().unwrap_or_default().to_owned();
    prefix.push(".waiting-");
    prefix
}

fn batches_beside(real: &Path) -> Vec<PathBuf> {
    let prefix = prefix(real);
    let mut batches = Vec::new();
    for entry in fs::read_dir(real.with_file_name("")).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_encoded_bytes()) {
            batches.push(entry.path());
        }
    }
    batches.sort_unstable();
    batches
}
