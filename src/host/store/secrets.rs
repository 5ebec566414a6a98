//! The code of each unfinished game with a friend, in a file that only its owner can read.
//!
//! Each has a file of its own, with one writer. So it needs no lock, and people can share a folder.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::replace::json_text;
use super::{Error, Store, read_json};
use crate::host::platform;
use crate::sitting::{Role, Secret, Sharing};
use crate::words::FILE_LIMIT;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SecretFile {
    format: u32,
    #[serde(flatten)]
    secret: Secret,
}

pub struct Secrets {
    store: Store,
    /// Under `--no-save`.
    in_memory: Mutex<HashMap<Sharing, Secret>>,
}

impl Secrets {
    pub fn new(store: &Store) -> Self {
        Self { store: store.clone(), in_memory: Mutex::default() }
    }

    pub fn get(&self, sharing: Sharing) -> Result<Option<Secret>, Error> {
        if let Some(secret) = self.in_memory().get(&sharing) {
            return Ok(Some(secret.clone()));
        }
        let file: Option<SecretFile> = read_json(&self.path_of(sharing), FORMAT, FILE_LIMIT)?;
        Ok(file.map(|file| file.secret))
    }

    /// A failure is a warning, and play goes on.
    pub fn keep(&self, sharing: Sharing, secret: &Secret) {
        let path = self.path_of(sharing);
        if !self.store.writes {
            self.in_memory().insert(sharing, secret.clone());
        } else if self.get(sharing).ok().flatten().as_ref() != Some(secret)
            && let Err(error) = write_privately(&path, secret)
        {
            self.store.warn_of_saving(&Error::at(&path)(error));
        }
    }

    pub fn forget(&self, sharing: Sharing) {
        if self.store.writes {
            let _ = fs::remove_file(self.path_of(sharing));
        }
    }

    fn path_of(&self, Sharing { table, role }: Sharing) -> PathBuf {
        let role = if role == Role::Host { "host" } else { "guest" };
        self.store.path_of(&format!("friend-{table:08x}-{role}.json"))
    }

    fn in_memory(&self) -> MutexGuard<'_, HashMap<Sharing, Secret>> {
        self.in_memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A temporary file is private from the start.
fn write_privately(path: &Path, secret: &Secret) -> io::Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(json_text(&SecretFile { format: FORMAT, secret: secret.clone() })?.as_bytes())?;
    platform::sync(file.as_file())?;
    file.persist(path)?;
    Ok(())
}
