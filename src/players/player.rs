//! Who plays, as it is written on the command line.

use std::fmt;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;

use super::{Folder, Program, Protocol};
use crate::engine::{Level, ParseLevelError};
use crate::game::Variant;
use crate::learn::LearnerKind;
use crate::record::PlayedBy;
use crate::store::{Memory, Store, has_separator};
use crate::words::{Name, nearest, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human(Option<Name>),
    Level(Level),
    Learner(Memory),
    Program(Program),
}

/// A player can't play a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("{} plays only the classic game", .0.name())]
    Learner(LearnerKind),
    #[error("st3p has no misère and no Ultimate; the CodinGame protocol has every variant")]
    St3p,
}

impl Player {
    /// With the user's own memory.
    pub fn learner(kind: LearnerKind) -> Self {
        Self::Learner(Memory { kind, file: None })
    }

    pub fn check(&self, variant: Variant) -> Result<(), Mismatch> {
        match self {
            Self::Learner(memory) if variant != Variant::CLASSIC => {
                Err(Mismatch::Learner(memory.kind))
            }
            Self::Program(program) => program.protocol.check(variant),
            Self::Human(_) | Self::Level(_) | Self::Learner(_) => Ok(()),
        }
    }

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

    /// A CodinGame bot only ever hears the last move, so it can't be told of an undo.
    pub fn needs_every_move(&self) -> bool {
        matches!(self, Self::Program(program) if program.protocol == Protocol::CodinGame)
    }

    /// Its folder or its source file, if it is built and run in a private copy.
    pub fn submission(&self) -> Option<PathBuf> {
        if let Self::Program(program) = self { program.submission() } else { None }
    }

    pub fn is_submission(&self) -> bool {
        self.submission().is_some()
    }

    pub fn comes_by_the_batch(&self) -> bool {
        matches!(self, Self::Program(program) if program.comes_by_the_batch())
    }

    /// The files that it is known to read.
    pub fn files(&self, store: &Store) -> Vec<PathBuf> {
        match self {
            Self::Program(program) => program.named_files(),
            Self::Learner(memory) => vec![store.memory_path(memory)],
            Self::Human(_) | Self::Level(_) => Vec::new(),
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Human(_))
    }

    pub fn in_a_record(&self) -> PlayedBy {
        match self {
            Self::Human(_) => PlayedBy::Person,
            Self::Level(level) => PlayedBy::Level(*level),
            Self::Learner(_) | Self::Program(_) => PlayedBy::OtherProgram,
        }
    }

    /// What the screen calls this player, unless it is a person with no name.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Human(name) => name.as_ref().map(Name::to_string),
            Self::Level(level) => Some(level.title()),
            Self::Learner(memory) => Some(memory.kind.name().to_owned()),
            Self::Program(program) => Some(printable(&program.name())),
        }
    }
}

impl Default for Player {
    fn default() -> Self {
        Self::Human(None)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human(None) => write!(f, "human"),
            Self::Human(Some(name)) => write!(f, "human:{name}"),
            Self::Level(level) => write!(f, "{level}"),
            Self::Learner(Memory { kind, file: None }) => write!(f, "{}", kind.word()),
            Self::Learner(Memory { kind, file: Some(file) }) => {
                write!(f, "{}:{}", kind.word(), file.display())
            }
            Self::Program(program) => write!(f, "{program}"),
        }
    }
}

serde_plain::derive_serialize_from_display!(Player);
serde_plain::derive_deserialize_from_fromstr!(Player, "a player");

const KINDS: [&str; 8] = ["human", "random", "easy", "medium", "hard", "best", "menace", "prover"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePlayerError {
    #[error("no such player; choose from {}, human:NAME, a program's file or folder, or a command as in \"cmd:python3 bot.py\"", KINDS.join(", "))]
    Unknown,
    #[error("no such player; did you mean {0}?")]
    Misspelt(&'static str),
    #[error("a program needs a command, with its quotes closed, as in \"cmd:python3 bot.py\"")]
    Command,
    #[error(transparent)]
    Level(#[from] ParseLevelError),
}

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, Folder::Here)
    }
}

impl Player {
    /// A player whose files are in this folder.
    pub fn parse(text: &str, folder: Folder) -> Result<Self, ParsePlayerError> {
        let (word, detail) = text.split_once(':').unwrap_or((text, ""));
        let word = word.trim().to_lowercase();
        let detail = detail.trim();
        match text.parse() {
            Err(ParseLevelError::Unknown) => {}
            level => return Ok(Self::Level(level?)),
        }
        if let Some(kind) = LearnerKind::ALL.into_iter().find(|kind| kind.word() == word) {
            let file = if detail.is_empty() { None } else { Some(folder.join(detail)) };
            return Ok(Self::Learner(Memory { kind, file }));
        }
        if word == "human" {
            return Ok(Self::Human(Name::new(detail)));
        }
        if let Some(protocol) = Protocol::with_prefix(&word) {
            return Program::parse(protocol, detail, folder).map(Self::Program);
        }
        let text = text.trim();
        let exists = !text.is_empty() && folder.join(text).exists();
        if has_separator(&word) || Path::new(text).is_absolute() || exists {
            // Without a slash, the system would look for it on `PATH`.
            let path = if has_separator(text) { text.to_owned() } else { format!("./{text}") };
            return Program::at(&path, folder).map(Self::Program);
        }
        Err(nearest(&word, KINDS, 2).map_or(ParsePlayerError::Unknown, ParsePlayerError::Misspelt))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn mistakes_name_the_remedy() {
        let error = |text: &str| text.parse::<Player>().unwrap_err().to_string();
        assert_eq!(error("meduim"), "no such player; did you mean medium?");
        assert!(error("Grandma").contains("human:NAME"));
        assert!(error("best:200").contains("200ms"));
        assert!(error("easy:1s").contains("nothing after"));
    }

    #[test]
    fn unusual_spaces_around_a_command_read_back() {
        for text in ["\u{c}./bot", "cmd:'\u{c}bot' \"it's\u{a0}\""] {
            let player: Player = text.parse().unwrap();
            assert_eq!(player.to_string().parse(), Ok(player));
        }
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded())]

        #[test]
        fn a_player_reads_back_as_it_is_written(
            text in " ?(HUMAN|human:\\PC{0,9}|Easy|hard|(cmd:|ST3P:|\\./)b( [a-z=:$]| 'a b'){0,2}|Menace|prover:[a-z/.]{1,5}|best|BEST: ?[0-9]{1,4}(ms|s|\\.5s)) ?",
        ) {
            let player: Player = text.parse().unwrap();
            prop_assert_eq!(player.to_string().parse(), Ok(player));
        }
    }
}
