//! The one way to wait for a lock.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::real_path;

/// A copy that is running holds a lock for a few milliseconds.
pub const PATIENCE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(2);

/// Locks an open file until it is closed. Says false if another copy holds it for too long.
pub fn lock_within(file: &File, patience: Duration) -> bool {
    let start = Instant::now();
    loop {
        match file.try_lock() {
            // Some file systems have no locks, which is no reason to refuse.
            Ok(()) | Err(TryLockError::Error(_)) => return true,
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return false,
            Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
        }
    }
}

/// The file that is locked in place of this one, which an atomic write replaces. It makes the folder.
pub fn open_side_file(path: &Path) -> io::Result<File> {
    let mut side = real_path(path);
    side.as_mut_os_string().push(".lock");
    if let Some(folder) = side.parent() {
        fs::create_dir_all(folder)?;
    }
    let opened = File::options().create(true).append(true).read(true).open(&side);
    // In a shared folder it may be someone else's, and reading is enough to lock it.
    opened.or_else(|error| File::open(&side).or(Err(error)))
}
