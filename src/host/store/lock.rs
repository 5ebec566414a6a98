//! The one way to wait for a lock.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::{Error, real_path};
use crate::host::platform;

const PAUSE: Duration = Duration::from_millis(2);

/// It keeps other copies of the program from writing a file, until it is dropped.
pub struct Lock {
    _side_file: File,
}

impl Lock {
    /// Unless another copy still holds it at the deadline.
    pub fn of(path: &Path, deadline: Instant) -> Result<Option<Self>, Error> {
        let mut side = real_path(path);
        side.as_mut_os_string().push(".lock");
        if let Some(folder) = side.parent() {
            fs::create_dir_all(folder).map_err(Error::at(folder))?;
        }
        let file = open_side_file(&side).map_err(Error::at(path))?;
        let is_held = lock_by(&file, deadline).map_err(Error::at(path))?;
        Ok(if is_held { Some(Self { _side_file: file }) } else { None })
    }
}

/// Locks an open file until it is closed. Says false if the deadline or a signal comes first.
pub fn lock_by(file: &File, deadline: Instant) -> io::Result<bool> {
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(true),
            // Where there are no locks, no other copy can hold one.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => {
                return Ok(true);
            }
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) => {}
        }
        if Instant::now() >= deadline || platform::is_stopped() {
            return Ok(false);
        }
        thread::sleep(PAUSE);
    }
}

/// The file that is locked in place of the stored one, which an atomic write replaces.
fn open_side_file(side: &Path) -> io::Result<File> {
    let opened = File::options().create(true).append(true).read(true).open(side);
    // In a shared folder it may be someone else's, and reading is enough to lock it.
    opened.or_else(|error| File::open(side).or(Err(error)))
}
