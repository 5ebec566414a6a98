//! What can go wrong with a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::host::Unreadable;
use crate::sentences::say;

#[derive(Debug, thiserror::Error)]
#[error("{}", about_a_file(path, &trouble.to_string()))]
pub struct Error {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Table(#[from] BadTable),
    #[error("{}", say!("file-too-large", size = *.0 >> 20))]
    TooLarge(usize),
    #[error(transparent)]
    Content(#[from] Unreadable),
    #[error("{}", say!("file-game-damaged", detail = .0))]
    DamagedGame(String),
    /// `legible` is the text, with U+FFFD for whatever can't be read.
    #[error("{}", say!("file-not-utf8"))]
    NotUtf8 { legible: String },
    #[error("{}", say!("file-utf16"))]
    Utf16,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTable {
    #[error("its first row must name the columns, such as name and id")]
    NoHeadings,
    #[error("line {0}: a quote is not closed")]
    OpenQuote(u64),
    #[error(
        "line {0}: it has more cells than there are columns; put a name with a comma in quotes"
    )]
    TooManyCells(u64),
    #[error("it has more than {0} rows or columns")]
    TooLarge(usize),
}

pub(super) fn about_a_file(path: &Path, trouble: &str) -> String {
    say!("file-error", file = path.display().to_string(), trouble)
}

impl Error {
    /// For `map_err`: names the file that the trouble is with.
    pub fn at<T: Into<Trouble>>(path: &Path) -> impl Fn(T) -> Self {
        |trouble| Self { path: path.to_owned(), trouble: trouble.into() }
    }

    pub fn is_missing(&self) -> bool {
        let missing = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        matches!(&self.trouble, Trouble::Io(error) if missing.contains(&error.kind()))
    }

    /// Whether the file is there, but no release could read it.
    pub fn is_damage(&self) -> bool {
        matches!(self.trouble, Trouble::Content(Unreadable::Damaged(_)) | Trouble::NotUtf8 { .. })
    }
}
