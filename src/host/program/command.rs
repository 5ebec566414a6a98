//! From an outside program, as it is written, to its files and the command that starts it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::submission::Language;
use crate::host::platform;
use crate::host::store::{real_path, user_path};
use crate::players::{Folder, ParsePlayerError, Program, Protocol};
use crate::words::has_separator;

/// The command of a submission that is given by its folder.
const ITS_FOLDER: &str = "./";

impl Folder {
    /// Where a user's path leads from here.
    pub fn join(&self, path: &str) -> PathBuf {
        self.path().join(user_path(path))
    }
}

impl Program {
    /// Splits a command into words, unless all of it is the path of a file.
    pub fn parse(
        protocol: Protocol,
        command: &str,
        folder: Folder,
    ) -> Result<Self, ParsePlayerError> {
        if has_separator(command) && folder.join(command).exists() {
            return Ok(Self::new(protocol, vec![command.to_owned()], folder));
        }
        Self::of_command(protocol, command, folder)
    }

    /// A path with no protocol before it.
    pub fn at(path: &str, folder: Folder) -> Result<Self, ParsePlayerError> {
        let program = Self::parse(Protocol::CodinGame, path, folder)?;
        let is_script = Language::of(Path::new(path)).is_some_and(|it| !it.is_compiled());
        let is_bare_script = is_script && program.words.len() == 1 && !program.comes_by_the_batch();
        Ok(Self { is_bare_script, ..program })
    }

    pub fn of_submission(folder: PathBuf) -> Self {
        Self::new(Protocol::CodinGame, vec![ITS_FOLDER.into()], Folder::Own(folder))
    }

    /// The folder, or the one source file, that it names in place of a command.
    pub fn submission(&self) -> Option<PathBuf> {
        if let Folder::Own(folder) = &self.folder
            && self.words == [ITS_FOLDER]
        {
            return Some(folder.clone());
        }
        if self.words.len() > 1 {
            return None;
        }
        let path = self.file()?;
        let is_source =
            self.is_bare_script || Language::of(&path).is_some_and(Language::is_compiled);
        if path.is_dir() || path.is_file() && is_source { Some(path) } else { None }
    }

    /// A submission goes by its folder's name, and any other program by its command.
    pub fn named(mut self) -> Self {
        if let Some(source) = self.submission()
            && let Some(name) = real_path(&source).file_name()
        {
            self.name = name.to_string_lossy().into_owned();
        }
        self
    }

    /// The file that the first word names, unless that is left to `PATH`.
    pub fn file(&self) -> Option<PathBuf> {
        let first = &self.words[0];
        let path = self.as_path(first)?;
        if !has_separator(first) {
            platform::program_at(&path)
        } else if path.exists() {
            Some(path)
        } else {
            platform::program_at(&path).or(Some(path))
        }
    }

    /// The files that its words name, such as the script in `python3 bot.py`.
    pub fn named_files(&self) -> Vec<PathBuf> {
        let arguments = self.words[1..].iter().filter_map(|word| self.as_path(word));
        self.file().into_iter().chain(arguments).filter(|path| path.is_file()).collect()
    }

    pub(super) fn executable(&self) -> io::Result<OsString> {
        match self.file() {
            Some(file) => Ok(file.into()),
            None => platform::program_on_path(&self.words[0]),
        }
    }

    /// With the user's own rights.
    pub(super) fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(self.executable()?);
        self.finish(&mut command);
        Ok(command)
    }

    /// Gives a command the arguments and the folder. No shell will see them, so `~` is expanded here.
    pub(super) fn finish(&self, command: &mut Command) {
        command.args(self.words[1..].iter().map(user_path));
        if self.folder.path() != Path::new("") {
            command.current_dir(self.folder.path());
        }
    }

    /// The `#!` line of the script that it runs, with its line end.
    pub(super) fn hash_bang_line(&self) -> Option<String> {
        let mut start = Vec::new();
        File::open(self.file().filter(|file| file.is_file())?)
            .ok()?
            .take(256)
            .read_to_end(&mut start)
            .ok()?;
        let line = String::from_utf8_lossy(&start).split_inclusive('\n').next()?.to_owned();
        if line.starts_with("#!") { Some(line) } else { None }
    }

    pub(super) fn as_path(&self, word: &str) -> Option<PathBuf> {
        path::absolute(self.folder.join(word)).ok()
    }
}
