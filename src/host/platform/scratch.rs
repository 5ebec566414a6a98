//! Temporary folders that go when the program ends, whichever thread holds them.

use std::fs::{self, File};
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use tempfile::{Builder, TempDir};

const PREFIX: &str = "tictactoe-";
/// Its owner keeps this file locked, so a free one marks what a killed program has left.
const IN_USE: &str = ".tictactoe-in-use";

static ROOT: Mutex<Option<Root>> = Mutex::new(None);

struct Root {
    _in_use: File,
    folder: TempDir,
}

impl Root {
    fn new() -> io::Result<Self> {
        remove_what_was_left();
        let folder = Builder::new().prefix(PREFIX).tempdir()?;
        super::make_private(folder.path())?;
        // It gets its name only once it is locked.
        let unnamed = folder.path().join("new");
        let in_use = File::create(&unnamed)?;
        if in_use.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(IN_USE))?;
        }
        Ok(Self { _in_use: in_use, folder })
    }
}

/// An empty folder whose name can't be guessed. It is removed when it is dropped.
pub fn scratch_folder() -> io::Result<TempDir> {
    let mut root = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
    let root = match &mut *root {
        Some(root) => root,
        None => root.insert(Root::new()?),
    };
    Builder::new().prefix("").rand_bytes(12).tempdir_in(dunce::canonicalize(root.folder.path())?)
}

pub(super) fn remove_all() {
    ROOT.lock().unwrap_or_else(PoisonError::into_inner).take();
}

fn remove_what_was_left() {
    for found in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let mark = found.path().join(IN_USE);
        if found.file_name().to_string_lossy().starts_with(PREFIX)
            && mark.is_file()
            && File::open(mark).is_ok_and(|in_use| in_use.try_lock().is_ok())
        {
            let _ = fs::remove_dir_all(found.path());
        }
    }
}
