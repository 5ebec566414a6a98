//! Why a program could not be made ready.

use super::{NO_SHELL, SANDBOX, is_denied, is_for_a_shell, needs_a_shell, shortage};
use crate::host::platform;
use crate::host::program::unfit::Unfit;
use crate::record::Termination::Crash;
use crate::record::{Cause, Evidence, Forfeit};
use crate::words::printable;

/// What javac says of a class in a file with another name.
const MISNAMED: &str = "should be declared in a file named";

pub fn explain_unfit(unfit: Unfit) -> Forfeit {
    let likely_cause = match &unfit {
        Unfit::Copy(error) if platform::has_no_room(error) => {
            return shortage("a submission", error);
        }
        Unfit::NoFolder(_) | Unfit::NothingHandedIn => {
            "a slip in the roster, or nothing was handed in"
        }
        Unfit::Copy(_) => "it holds files that a bot doesn't need",
        Unfit::NoProgram => {
            "the wrong files were handed in; for another language, add a bot.toml with run = \"...\""
        }
        Unfit::Packed(_) => "the archive has to be unpacked",
        Unfit::OtherLanguage(_) => "that file has to say how it is built and run",
        Unfit::Several(_) => {
            "there are two versions; keep just one, or move the others into a folder called old"
        }
        Unfit::NoLibrary { .. } => {
            "it has to be installed, or was not handed in; see what its build said"
        }
        Unfit::OldCompiler { .. } => "it needs a newer one; see what its build said",
        Unfit::BotToml(_) => "a slip in that file; its lines read as run = \"python3 bot.py\"",
        Unfit::NotInstalled(command) if is_for_a_shell(command) => NO_SHELL,
        Unfit::NotInstalled(_) => {
            "a slip in its name, or it has to be installed; a program in the bot's own folder needs ./ before it"
        }
        Unfit::NoPython => "it has to be installed, from python.org or the Microsoft Store",
        Unfit::BuildFailed { command, .. } if needs_a_shell(command) => NO_SHELL,
        Unfit::BuildFailed { output, .. } if is_denied(output) => SANDBOX,
        Unfit::BuildFailed { output, .. } if output.contains(MISNAMED) => "a file has been renamed",
        Unfit::BuildFailed { .. } => "a mistake in its code; see what its build said",
        Unfit::BuildTooLong { .. } | Unfit::BuildTooLarge(_) | Unfit::Cancelled => {
            "its build is stuck, or does far too much"
        }
    };
    let is_in_doubt = match &unfit {
        Unfit::NotInstalled(command) => !is_for_a_shell(command),
        Unfit::BuildFailed { output, .. } => output.contains(MISNAMED) || is_denied(output),
        Unfit::Copy(_)
        | Unfit::Packed(_)
        | Unfit::OtherLanguage(_)
        | Unfit::Several(_)
        | Unfit::NoPython
        | Unfit::NoLibrary { .. }
        | Unfit::OldCompiler { .. } => true,
        _ => false,
    };
    Forfeit {
        is_in_doubt,
        termination: Crash,
        cause: Cause::NotBuilt(printable(&unfit.to_string())),
        likely_cause: Some(likely_cause.into()),
        evidence: match unfit {
            Unfit::BuildFailed { output, .. }
            | Unfit::OldCompiler { output }
            | Unfit::NoLibrary { output }
            | Unfit::BuildTooLong { output, .. } => Some(Box::new(Evidence::Build(output))),
            _ => None,
        },
    }
}
