//! A student's folder: how it is copied, what to run in it, and its build.

mod build;
mod copy;
mod language;
mod recipe;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

pub use build::build;
pub use copy::{fresh_copy, private_copy};
pub use language::Language;
pub use recipe::Recipe;

use super::Program;
use crate::store::{self, Trouble, read_text};
use crate::words::{FILE_LIMIT, Size, all_of};

/// Why a program can't be made ready to start.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("its folder {} doesn't exist", .0.display())]
    NoFolder(PathBuf),
    #[error("the roster gives it no folder")]
    NothingHandedIn,
    #[error("its files can't be copied: {0}")]
    Copy(#[from] io::Error),
    #[error("it holds no Python, Java, C, C++, JavaScript or Rust program")]
    NoProgram,
    #[error("it holds no program, only the archive {0}")]
    Packed(String),
    #[error("it holds several programs: {}", all_of(.0))]
    Several(Vec<String>),
    #[error("its bot.toml has a mistake: {0}")]
    BotToml(String),
    #[error("the command {0} is not installed on this computer")]
    NotInstalled(String),
    #[error("Python is not installed on this computer: none of python3, python and py runs")]
    NoPython,
    #[error("its build failed ({status})")]
    BuildFailed { command: Program, status: ExitStatus, output: String },
    #[error("its build took more than {limit:?}")]
    BuildTooLong { limit: Duration, output: String },
    #[error("its build held more than {0} of memory")]
    BuildTooLarge(Size),
    #[error("nobody waits for it")]
    Cancelled,
}

/// An accent in a comment is no reason to refuse a file.
fn legible_text(file: &Path) -> Result<String, store::Error> {
    match read_text(file, FILE_LIMIT) {
        Err(store::Error { trouble: Trouble::NotUtf8 { legible }, .. }) => Ok(legible),
        text => text,
    }
}
