//! Bounded reads, locks and atomic writes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
#[error("{}: {trouble}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub trouble: Trouble,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is from a newer release of tictactoe")]
    Newer,
    #[error("it is not a memory of {0}'s")]
    OtherLearner(&'static str),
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
}

impl Trouble {
    pub fn damaged(why: impl ToString) -> Self {
        Self::Damaged(crate::words::fit(&why.to_string(), 100))
    }
}

/// A whole file of at most `limit` bytes, without its byte-order mark.
pub fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(Trouble::TooLarge(limit));
        }
        Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
    };
    read().map_err(Error::at(path))
}

/// A JSON file whose `format` field is at most `format`, if there is such a file.
pub fn read_json<T: DeserializeOwned>(
    path: &Path,
    limit: usize,
    format: u32,
) -> Result<Option<T>, Error> {
    #[derive(serde::Deserialize)]
    struct Header {
        format: u32,
    }
    let text = match read_text(path, limit) {
        Err(error) if error.is_missing() => return Ok(None),
        text => text?,
    };
    let parse = || {
        if serde_json::from_str::<Header>(&text).map_err(Trouble::damaged)?.format > format {
            return Err(Trouble::Newer);
        }
        serde_json::from_str(&text).map(Some).map_err(Trouble::damaged)
    };
    parse().map_err(Error::at(path))
}

/// Keeps other copies of the program from a file until the lock is dropped. It makes the folder.
pub fn lock(path: &Path) -> Result<File, Error> {
    let lock = || {
        fs::create_dir_all(folder_of(path))?;
        // On a side file, because an atomic write replaces the file itself.
        let mut side = path.as_os_str().to_owned();
        side.push(".lock");
        let file = File::options().create(true).append(true).read(true).open(side)?;
        file.lock()?;
        io::Result::Ok(file)
    };
    lock().map_err(Error::at(path))
}

/// A file's next content, safe on the disk but not yet in its place.
pub struct Staged {
    /// `None` removes the file.
    content: Option<NamedTempFile>,
    path: PathBuf,
}

impl Staged {
    pub fn json(path: &Path, value: &impl Serialize) -> Result<Self, Error> {
        let write = || {
            let mut file = NamedTempFile::new_in(folder_of(path))?;
            file.as_file_mut()
                .write_all((serde_json::to_string_pretty(value)? + "\n").as_bytes())?;
            file.as_file().sync_all()?;
            io::Result::Ok(file)
        };
        Ok(Self { content: Some(write().map_err(Error::at(path))?), path: path.to_owned() })
    }

    pub fn removal(path: &Path) -> Self {
        Self { content: None, path: path.to_owned() }
    }

    pub fn commit(self) -> Result<(), Error> {
        let done = match self.content {
            Some(file) => file.persist(&self.path).map(drop).map_err(io::Error::from),
            None if self.path.exists() => fs::remove_file(&self.path),
            None => Ok(()),
        };
        done.map_err(Error::at(&self.path))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// TOML, with a mistake in it as one line.
pub fn parse_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, String> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!(
            "line {}: {}",
            before.matches('\n').count() + 1,
            crate::words::fit(error.message(), 150)
        )
    })
}
