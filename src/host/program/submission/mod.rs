//! A student's folder: how it is copied, what to run in it, and its build.

mod archive;
mod build;
mod commands;
mod copy;
mod language;
mod main_file;
mod recipe;
mod source;
mod starter;
#[cfg(test)]
mod tests;
mod wishes;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

pub use archive::{is_archive, is_zip};
pub(super) use build::{build, make};
pub use copy::{
    Contents, LARGEST, MOST_FILES, SIGNS_OF_CLUTTER, is_clutter, is_left_by_tools, is_own, too_much,
};
pub(super) use copy::{fresh_copy, private_copy};
pub use language::Language;
pub use main_file::without_its_number;
pub(super) use recipe::Recipe;
pub use recipe::programs_in;
pub use starter::Starter;

use super::allowance::Excess;
use crate::host::store::{self, Trouble, read_text};
use crate::players::Program;
use crate::words::{FILE_LIMIT, all_of};

/// The status with which a shell, or the sandbox's launcher, says that a command isn't there.
pub(super) const NOT_FOUND: i32 = 127;

/// Why a program can't be made ready to start.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unfit {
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
    #[error("it holds no program that can be found without a bot.toml, though {0} may be one")]
    OtherLanguage(String),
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
    #[error("this computer's compiler is too old for it")]
    OldCompiler { output: String },
    #[error("its build needs a library or a tool that this computer lacks")]
    NoLibrary { output: String },
    #[error("its build took more than {limit:?}")]
    BuildTooLong { limit: Duration, output: String },
    #[error("its build {0}")]
    BuildTooLarge(Excess),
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
