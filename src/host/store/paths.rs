//! The one way to take a path from a user, and to find the file behind it.

use std::fs;
use std::path::{self, Path, PathBuf};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A path as a user gives it. A leading `~` is the home folder, even where no shell has seen it.
pub fn user_path(given: impl AsRef<Path>) -> PathBuf {
    let given = given.as_ref();
    match given.to_str() {
        Some(text) => shellexpand::tilde(text).into_owned().into(),
        None => given.to_owned(),
    }
}

/// The one name of a file, however it is reached, and whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    let mut path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    for ancestor in path.ancestors() {
        if let Ok(mut real) = dunce::canonicalize(ancestor)
            && let Ok(rest) = path.strip_prefix(ancestor)
        {
            for part in rest {
                if part == ".." {
                    real.pop();
                } else {
                    real.push(part);
                }
            }
            return real;
        }
    }
    path
}
