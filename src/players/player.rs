//! Who plays, as it is written on the command line.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::engine::Level;
use crate::game::{Rules, Variant};
use crate::learn::LearnerKind;
use crate::words::{Name, ParseTimeError, nearest, parse_time, printable};

pub const BEST_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human(Option<Name>),
    Level(Level),
    /// The strongest level, with its time for a move.
    Best(Duration),
    Learner(Memory),
    Program(Program),
}

/// An outside program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub protocol: Protocol,
    /// The command and its arguments. There is at least the command.
    pub words: Vec<String>,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum Protocol {
    CodinGame,
    St3p,
}

impl Protocol {
    fn prefix(self) -> &'static str {
        match self {
            Self::CodinGame => "cmd",
            Self::St3p => "st3p",
        }
    }

    pub fn check(self, variant: Variant) -> Result<(), Mismatch> {
        (self == Self::CodinGame || variant.rules() == Rules::Lines)
            .then_some(())
            .ok_or(Mismatch::St3p)
    }

    fn program(self, command: &str) -> Result<Player, ParsePlayerError> {
        let words = shell_words::split(command).ok().filter(|words| !words.is_empty());
        Ok(Player::Program(Program {
            protocol: self,
            words: words.ok_or(ParsePlayerError::Command)?,
            folder: None,
        }))
    }
}

/// A learner, and where it keeps what it has learned.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Memory {
    pub kind: LearnerKind,
    /// With none, the user's own memory.
    pub file: Option<PathBuf>,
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
    pub const BEST: Self = Self::Best(BEST_TIME);

    pub fn learner(kind: LearnerKind) -> Self {
        Self::Learner(Memory { kind, file: None })
    }

    pub fn check(&self, variant: Variant) -> Result<(), Mismatch> {
        match self {
            Self::Learner(memory) if variant != Variant::CLASSIC => {
                Err(Mismatch::Learner(memory.kind))
            }
            Self::Program(program) => program.protocol.check(variant),
            _ => Ok(()),
        }
    }

    /// A CodinGame bot only ever hears the last move, so it can't be given a position.
    pub fn needs_every_move(&self) -> bool {
        matches!(self, Self::Program(program) if program.protocol == Protocol::CodinGame)
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Human(_))
    }

    /// What the screen calls this player, unless it is a person with no name.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Human(name) => name.as_ref().map(Name::to_string),
            Self::Level(level) => Some(format!("Computer ({})", level.name())),
            Self::Best(_) => Some("Computer (best)".to_owned()),
            Self::Learner(memory) => Some(memory.kind.name().to_owned()),
            Self::Program(program) => Some(printable(&program.words.join(" "))),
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
            Self::Program(program) => {
                write!(
                    f,
                    "{}:{}",
                    program.protocol.prefix(),
                    Vec::from_iter(program.words.iter().map(|word| quoted(word))).join(" ")
                )
            }
            Self::Level(level) => write!(f, "{}", level.name()),
            Self::Best(BEST_TIME) => write!(f, "best"),
            Self::Best(time) => write!(f, "best:{time:?}"),
            Self::Learner(Memory { kind, file: None }) => write!(f, "{}", kind.word()),
            Self::Learner(Memory { kind, file: Some(file) }) => {
                write!(f, "{}:{}", kind.word(), file.display())
            }
        }
    }
}

/// A shell would leave some spaces bare that reading trims away.
fn quoted(word: &str) -> String {
    if word.trim() == word {
        shell_words::quote(word).into_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

const KINDS: [&str; 8] = ["human", "random", "easy", "medium", "hard", "best", "menace", "prover"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePlayerError {
    #[error("no such player; choose from {}, human:NAME, or a program as ./bot or \"cmd:python3 bot.py\"", KINDS.join(", "))]
    Unknown,
    #[error("no such player; did you mean {0}?")]
    Misspelt(&'static str),
    #[error("{0} takes nothing after a colon")]
    Detail(&'static str),
    #[error("a program needs a command, with its quotes closed, as in \"cmd:python3 bot.py\"")]
    Command,
    #[error(transparent)]
    Time(#[from] ParseTimeError),
}

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, detail) = text.split_once(':').unwrap_or((text, ""));
        let (kind, detail) = (kind.trim().to_lowercase(), detail.trim());
        if let Some(level) = Level::ALL.into_iter().find(|level| level.name() == kind) {
            return detail
                .is_empty()
                .then_some(Self::Level(level))
                .ok_or(ParsePlayerError::Detail(level.name()));
        }
        if let Some(kind) = LearnerKind::ALL.into_iter().find(|learner| learner.word() == kind) {
            return Ok(Self::Learner(Memory {
                kind,
                file: (!detail.is_empty()).then(|| detail.into()),
            }));
        }
        match kind.as_str() {
            "human" => Ok(Self::Human(Name::new(detail))),
            "cmd" => Protocol::CodinGame.program(detail),
            "st3p" => Protocol::St3p.program(detail),
            _ if kind.contains('/') => Protocol::CodinGame.program(text.trim()),
            "best" if detail.is_empty() => Ok(Self::BEST),
            "best" => Ok(Self::Best(parse_time(detail)?)),
            _ => Err(nearest(&kind, KINDS, 2)
                .map_or(ParsePlayerError::Unknown, ParsePlayerError::Misspelt)),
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
        for text in ["\u{c}./bot", "cmd:'\u{c}bot' 'it'\\''s\u{a0}'"] {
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
