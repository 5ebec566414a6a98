//! Who plays, as it is written on the command line.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::error::KINDS;
use super::{Folder, Memory, Mismatch, ParsePlayerError, Program, Protocol};
use crate::engine::{Level, ParseLevelError};
use crate::game::Variant;
use crate::learn::LearnerKind;
use crate::record::{PlayedBy, Title};
use crate::words::{Name, has_separator, nearest, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human(Option<Name>),
    Level(Level),
    Learner(Memory),
    Program(Program),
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

    /// A CodinGame bot only ever hears the last move, so it can't be told of an undo.
    pub fn needs_every_move(&self) -> bool {
        matches!(self, Self::Program(program) if program.protocol == Protocol::CodinGame)
    }

    pub fn comes_by_the_batch(&self) -> bool {
        matches!(self, Self::Program(program) if program.comes_by_the_batch())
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

    /// What it is called, unless it is a person with no name.
    pub fn title(&self) -> Option<Title> {
        match self {
            Self::Human(name) => name.as_ref().map(|name| Title::Given(name.to_string())),
            Self::Level(level) => Some(Title::Computer(*level)),
            Self::Learner(memory) => Some(Title::Learner(memory.kind)),
            Self::Program(program) => Some(Title::Given(printable(&program.name))),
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

/// What can be told of a player from its text alone.
pub enum Form<'a> {
    Complete(Player),
    /// With the file of its memory.
    Learner(LearnerKind, &'a str),
    Command(Protocol, &'a str),
    Path(&'a str),
    /// It is no player, unless a file has this name.
    Unknown(ParsePlayerError),
}

impl<'a> Form<'a> {
    pub fn of(text: &'a str) -> Result<Self, ParsePlayerError> {
        let (word, detail) = text.split_once(':').unwrap_or((text, ""));
        let word = word.trim().to_lowercase();
        let detail = detail.trim();
        match text.parse() {
            Err(ParseLevelError::Unknown) => {}
            level => return Ok(Self::Complete(Player::Level(level?))),
        }
        let learner = LearnerKind::ALL.into_iter().find(|kind| kind.word() == word);
        Ok(if let Some(kind) = learner {
            if detail.is_empty() {
                Self::Complete(Player::learner(kind))
            } else {
                Self::Learner(kind, detail)
            }
        } else if word == "human" {
            Self::Complete(Player::Human(Name::new(detail)))
        } else if let Some(protocol) = Protocol::with_prefix(&word) {
            Self::Command(protocol, detail)
        } else if has_separator(&word) || Path::new(text.trim()).is_absolute() {
            Self::Path(text.trim())
        } else {
            let meant = nearest(&word, KINDS, 2);
            Self::Unknown(meant.map_or(ParsePlayerError::Unknown, ParsePlayerError::Misspelt))
        })
    }
}

/// It reads what `Display` writes. What a user types may name a file, and is for the host to find.
impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Form::of(text)? {
            Form::Complete(player) => Ok(player),
            Form::Learner(kind, file) => {
                Ok(Self::Learner(Memory { kind, file: Some(file.into()) }))
            }
            Form::Command(protocol, command) => {
                Program::of_command(protocol, command, Folder::Here).map(Self::Program)
            }
            Form::Path(path) => {
                let script = Program::new(Protocol::CodinGame, vec![path.to_owned()], Folder::Here);
                Ok(Self::Program(Program { is_bare_script: true, ..script }))
            }
            Form::Unknown(error) => Err(error),
        }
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
