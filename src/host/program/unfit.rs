use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use super::allowance::Excess;
use crate::players::Program;
use crate::words::all_of;

/// Why a program can't be made ready to start.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unfit {
    #[error("its folder {} doesn't exist", .0.display())]
    NoFolder(PathBuf),
    #[error("the roster gives it no folder")]
    NothingHandedIn,
    #[error("its files can't be copied: {0}")]
    Copy(#[from] io::Error),
    #[error("it holds no Python, Java, C, C++, JavaScript or Rust program")]
    NoProgram,
    #[error("it holds no program, only the archive {0}")]
    Packed(String),
    #[error("it holds no program that can be found without a bot.toml, though {0} may be one")]
    OtherLanguage(String),
    #[error("it holds several programs: {}", all_of(.0))]
    Several(Vec<String>),
    #[error("its bot.toml has a mistake: {0}")]
    BotToml(String),
    #[error("the command {0} is not installed on this computer")]
    NotInstalled(String),
    #[error("Python is not installed on this computer: none of python3, python and py runs")]
    NoPython,
    #[error("its build failed ({status})")]
    BuildFailed { command: Program, status: ExitStatus, output: String },
    #[error("this computer's compiler is too old for it")]
    OldCompiler { output: String },
    #[error("its build needs a library or a tool that this computer lacks")]
    NoLibrary { output: String },
    #[error("its build took more than {limit:?}")]
    BuildTooLong { limit: Duration, output: String },
    #[error("its build {0}")]
    BuildTooLarge(Excess),
    #[error("nobody waits for it")]
    Cancelled,
}
