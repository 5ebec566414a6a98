//! From a player, as a user types it, to its files.

use std::path::{self, PathBuf};

use super::store::Store;
use crate::players::{Folder, Form, Memory, ParsePlayerError, Player, Program};
use crate::words::has_separator;

/// A player whose files are in this folder.
pub fn find_player(text: &str, folder: Folder) -> Result<Player, ParsePlayerError> {
    let text = text.trim();
    let program = match Form::of(text)? {
        Form::Complete(player) => return Ok(player),
        Form::Learner(kind, file) => {
            return Ok(Player::Learner(Memory { kind, file: Some(folder.join(file)) }));
        }
        Form::Unknown(error) if text.is_empty() || !folder.join(text).exists() => {
            return Err(error);
        }
        Form::Command(protocol, command) => Program::parse(protocol, command, folder)?,
        // Without a slash, the system would look for it on `PATH`.
        Form::Unknown(_) if !has_separator(text) => Program::at(&format!("./{text}"), folder)?,
        Form::Unknown(_) | Form::Path(_) => Program::at(text, folder)?,
    };
    Ok(Player::Program(program.named()))
}

impl Player {
    /// The same player from any folder: a memory's file gets its whole path, if that is text.
    pub fn anchored(mut self) -> Self {
        if let Self::Learner(Memory { file: Some(file), .. }) = &mut self
            && let Ok(whole) = path::absolute(&file)
            && whole.to_str().is_some()
        {
            *file = whole;
        }
        self
    }

    /// Its folder or its source file, if it is built and run in a private copy.
    pub fn submission(&self) -> Option<PathBuf> {
        if let Self::Program(program) = self { program.submission() } else { None }
    }

    pub fn is_submission(&self) -> bool {
        self.submission().is_some()
    }

    /// The files that it is known to read.
    pub fn files(&self, store: &Store) -> Vec<PathBuf> {
        match self {
            Self::Program(program) => program.named_files(),
            Self::Learner(memory) => vec![store.memory_path(memory)],
            Self::Human(_) | Self::Level(_) => Vec::new(),
        }
    }
}
