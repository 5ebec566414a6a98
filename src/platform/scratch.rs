//! Temporary folders that go when the program ends, whichever thread holds them.

use std::io;
use std::sync::{Mutex, PoisonError};

use tempfile::{Builder, TempDir};

static ROOT: Mutex<Option<TempDir>> = Mutex::new(None);

/// An empty folder whose name can't be guessed. It is removed when it is dropped.
pub fn scratch_folder() -> io::Result<TempDir> {
    let mut root = ROOT.lock().unwrap_or_else(PoisonError::into_inner);
    let root = match &mut *root {
        Some(root) => root,
        None => {
            let made = Builder::new().prefix("tictactoe-").tempdir()?;
            super::make_private(made.path())?;
            root.insert(made)
        }
    };
    Builder::new().prefix("").rand_bytes(12).tempdir_in(dunce::canonicalize(root.path())?)
}

pub(super) fn remove_all() {
    ROOT.lock().unwrap_or_else(PoisonError::into_inner).take();
}
