//! An outside program, as it is written.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::submission::Language;
use crate::game::{Rules, Variant};
use crate::platform;
use crate::players::{Mismatch, ParsePlayerError};
use crate::store::{has_separator, real_path, user_path};

/// The command of a submission that is given by its folder.
const ITS_FOLDER: &str = "./";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub protocol: Protocol,
    /// The command and its arguments, as they were typed. There is at least the command.
    pub words: Vec<String>,
    pub folder: Folder,
    /// Whether it is a script that was named by itself, with no `cmd:`. That makes it a submission.
    pub is_bare_script: bool,
}

/// Where a program runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Folder {
    #[default]
    Here,
    /// A roster's, which holds other people's files too.
    Shared(PathBuf),
    Own(PathBuf),
}

impl Folder {
    pub fn path(&self) -> &Path {
        match self {
            Self::Here => Path::new(""),
            Self::Shared(path) | Self::Own(path) => path,
        }
    }

    /// Where a user's path leads from here.
    pub fn join(&self, path: &str) -> PathBuf {
        self.path().join(user_path(path))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum Protocol {
    CodinGame,
    St3p,
}

impl Protocol {
    pub const ALL: [Self; 2] = [Self::CodinGame, Self::St3p];

    pub fn prefix(self) -> &'static str {
        match self {
            Self::CodinGame => "cmd",
            Self::St3p => "st3p",
        }
    }

    pub fn with_prefix(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.prefix().eq_ignore_ascii_case(word.trim()))
    }

    pub fn check(self, variant: Variant) -> Result<(), Mismatch> {
        if self == Self::St3p && variant.rules() != Rules::Lines {
            return Err(Mismatch::St3p);
        }
        Ok(())
    }
}

impl Program {
    /// Splits a command into words as a shell would, unless all of it is the path of a file.
    pub fn parse(
        protocol: Protocol,
        command: &str,
        folder: Folder,
    ) -> Result<Self, ParsePlayerError> {
        let words = if has_separator(command) && folder.join(command).exists() {
            vec![command.to_owned()]
        } else {
            split(command)
        };
        if words.is_empty() {
            return Err(ParsePlayerError::Command);
        }
        Ok(Self::new(protocol, words, folder))
    }

    pub(super) fn new(protocol: Protocol, words: Vec<String>, folder: Folder) -> Self {
        Self { protocol, words, folder, is_bare_script: false }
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

    /// Whether it is one of a class, whose folder the user has not named by hand.
    pub fn comes_by_the_batch(&self) -> bool {
        matches!(self.folder, Folder::Own(_))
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
    pub fn name(&self) -> String {
        match self.submission().as_deref().map(real_path).as_deref().and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None => self.words.join(" "),
        }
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

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_bare_script {
            return f.write_str(&self.words[0]);
        }
        let words: Vec<String> = self.words.iter().map(|word| quoted(word)).collect();
        write!(f, "{}:{}", self.protocol.prefix(), words.join(" "))
    }
}

/// There are no words if a quote is left open.
fn split(command: &str) -> Vec<String> {
    if cfg!(unix) {
        return shell_words::split(command).unwrap_or_default();
    }
    // On Windows a backslash escapes nothing. No command can hold the NUL that stands in for it.
    let words = shell_words::split(&command.replace('\\', "\0")).unwrap_or_default();
    words.iter().map(|word| word.replace('\0', "\\")).collect()
}

/// A word as `split` reads it back, on any system.
fn quoted(word: &str) -> String {
    // A shell would leave some spaces bare that reading trims away.
    if shell_words::quote(word) == word && word.trim() == word {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r#"'"'"'"#))
    }
}
