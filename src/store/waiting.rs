//! Changes that found a file's lock busy. Each batch waits beside the file, as in
//! `progress.json.waiting-TIME-PROCESS`, and whoever holds the lock next takes it in.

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

const FORMAT: u32 = 1;
/// The ending of a batch that is still being written.
const PART: &str = "part";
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
    files: Vec<PathBuf>,
}

impl<C: Serialize + DeserializeOwned> Waiting<C> {
    pub fn leave(path: &Path, changes: &[C]) -> Result<(), Error> {
        let text = json_text(&Batch { format: FORMAT, changes }).map_err(Error::at(path))?;
        let real = real_path(path);
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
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
        let mut waiting = Self { changes: Vec::new(), files: Vec::new() };
        for file in batches_beside(&real_path(path)) {
            if file.extension().is_none_or(|ending| ending != PART) {
                match read_json::<Batch<Vec<C>>>(&file, FORMAT, NO_LIMIT) {
                    Ok(Some(batch)) => waiting.changes.extend(batch.changes),
                    Ok(None) => continue,
                    Err(error) => {
                        warn(error);
                        continue;
                    }
                }
            }
            waiting.files.push(file);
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
