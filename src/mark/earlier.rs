//! What a folder of marks keeps for the next run: the seed, and each piece of work's games and mark.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::Error;
use super::assessment::{Assessment, FORMAT};
use crate::game::Seed;
use crate::host::store::{self, NO_LIMIT, Trouble, lock_by, read_json, write_json};

const FOLDER: &str = ".marking";
/// For a run that has just been stopped to let go.
const PATIENCE: Duration = Duration::from_secs(2);

/// No other run can have it until this is dropped.
pub struct Earlier {
    root: PathBuf,
    _lock: File,
}

#[derive(Serialize, Deserialize)]
struct SeedFile {
    format: u32,
    seed: Seed,
}

impl Earlier {
    pub fn open(out: &Path) -> Result<Self, Error> {
        let root = out.join(FOLDER);
        let lock = || {
            fs::create_dir_all(&root)?;
            let file =
                File::options().create(true).append(true).read(true).open(root.join("lock"))?;
            Ok::<_, Trouble>((lock_by(&file, Instant::now() + PATIENCE)?, file))
        };
        match lock().map_err(store::Error::at(out))? {
            (true, file) => Ok(Self { root, _lock: file }),
            (false, _) => Err(Error::InUse(out.to_owned())),
        }
    }

    /// The one that is `asked` for, or else the last run's, or else `fresh`. It is kept for the next.
    pub fn seed(&self, asked: Option<Seed>, fresh: Seed) -> Result<Seed, store::Error> {
        let path = self.root.join("seed.json");
        let kept = read_json::<SeedFile>(&path, FORMAT, NO_LIMIT)?.map(|file| file.seed);
        let seed = asked.or(kept).unwrap_or(fresh);
        if kept != Some(seed) {
            write_json(&path, &SeedFile { format: FORMAT, seed })?;
        }
        Ok(seed)
    }

    /// Where all that is known of one version of one student's work is kept.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }
}

pub fn recall(path: &Path) -> Result<Assessment, store::Error> {
    let gone = || store::Error::at(path)(std::io::Error::other("it was removed during the run"));
    read_json(path, FORMAT, NO_LIMIT)?.ok_or_else(gone)
}
