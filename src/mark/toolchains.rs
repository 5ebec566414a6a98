//! Whether this computer can build and run each language, so that no student is blamed if it can't.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::UNIX_EPOCH;

use super::Stop;
use crate::game::Game;
use crate::host::program::submission::{Language, Starter};
use crate::host::program::{Bot, Limits};
use crate::host::{Agent, Fingerprinter, platform, store};
use crate::players::Program;
use crate::record::Fingerprint;
use crate::tournament::check::{Test, check};

/// For each language that doesn't work, why not.
pub struct Toolchains(BTreeMap<Language, String>);

impl Toolchains {
    /// Has a starter in each of them make a move.
    pub fn try_out(languages: &BTreeSet<Language>, limits: Limits) -> Result<Self, Stop> {
        let mut broken = BTreeMap::new();
        for &language in languages {
            let temporary = std::env::temp_dir();
            let folder = platform::scratch_folder().map_err(store::Error::at(&temporary))?;
            for (name, text) in Starter::in_language(language).files() {
                fs::write(folder.path().join(name), text).map_err(store::Error::at(&temporary))?;
            }
            let bot = Bot::new(Program::of_submission(folder.path().to_owned()), limits);
            let check = check(
                &Agent::Program(Box::new(bot)),
                &Test::After(Game::default()),
                1,
                &|_, _| (),
            )?;
            if let Some(failure) = check.failure() {
                let why = format!(
                    "This computer can't run our own {} starter, under these limits. {} Mend {}, or mark on another computer.",
                    language.name(),
                    failure.forfeit.cause.sentence(),
                    language.tool(),
                );
                broken.insert(language, why);
            }
        }
        Ok(Self(broken))
    }

    pub fn troubles(&self) -> impl Iterator<Item = &String> {
        self.0.values()
    }

    pub fn trouble_with(&self, languages: &BTreeSet<Language>) -> Option<&String> {
        languages.iter().find_map(|language| self.0.get(language))
    }
}

/// It changes when one of their tools is installed or upgraded.
pub fn installed(languages: &BTreeSet<Language>) -> Fingerprint {
    Fingerprinter::of(languages.iter().map(|language| {
        let file = which::which(language.tool())
            .ok()
            .and_then(|it| fs::canonicalize(it).ok())
            .unwrap_or_default();
        let date = file.metadata().and_then(|it| it.modified()).unwrap_or(UNIX_EPOCH);
        format!("{} {date:?}", file.display())
    }))
}
