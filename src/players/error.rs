use crate::engine::ParseLevelError;
use crate::learn::LearnerKind;

pub(super) const KINDS: [&str; 8] =
    ["human", "random", "easy", "medium", "hard", "best", "menace", "prover"];

/// A player can't play a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("{} plays only the classic game", .0.name())]
    Learner(LearnerKind),
    #[error("st3p has no misère and no Ultimate; the CodinGame protocol has every variant")]
    St3p,
}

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
