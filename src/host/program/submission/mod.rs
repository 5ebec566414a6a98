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

use std::path::Path;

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

use crate::host::store::{self, Trouble, read_text};
use crate::words::FILE_LIMIT;

/// The status with which a shell, or the sandbox's launcher, says that a command isn't there.
pub(super) const NOT_FOUND: i32 = 127;

/// An accent in a comment is no reason to refuse a file.
fn legible_text(file: &Path) -> Result<String, store::Error> {
    match read_text(file, FILE_LIMIT) {
        Err(store::Error { trouble: Trouble::NotUtf8 { legible }, .. }) => Ok(legible),
        text => text,
    }
}
