//! The options that several commands share.

pub mod entries;
pub mod lesson;
pub mod position;
pub mod referee;
pub mod settings;

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::host::store::user_path;

/// For every argument that is a path.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(user_path)
}
