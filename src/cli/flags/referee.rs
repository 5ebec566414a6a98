//! The rules and limits that `tournament`, `mark` and `check-bot` share.

use std::num::NonZeroUsize;
use std::time::Duration;

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, bail};

use crate::cli::output::usage;
use crate::game::Variant;
use crate::host::Agent;
use crate::host::platform::{self, complain};
use crate::host::program::{Limits, Sandboxing, Times};
use crate::host::store::Store;
use crate::players::Player;
use crate::tournament::Entry;
use crate::words::{Size, parse_time};

/// The pipes of two bots, those of one that is starting, and some to spare.
const FILES_A_GAME: u64 = 16;
/// A game of two programs has five threads, and glibc sets 64 MiB aside for each.
const ADDRESS_SPACE_A_GAME: u64 = 384 << 20;
const NO_SANDBOX: &str =
    "this computer has no sandbox, which needs Linux 5.13 or later with Landlock and seccomp";
const WAYS_OUT: &str = "Use such a Linux, or on Windows use WSL2. Or add --trust, and every program runs with your own rights";

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The game, such as 4x4, gomoku or ultimate
    #[arg(long, value_name = "V", default_value_t)]
    pub variant: Variant,
    /// An outside program's time for a move [default: 1s]
    #[arg(long, value_name = "T", value_parser = parse_time)]
    move_time: Option<Duration>,
    /// Its time for its first answer, starting up included [default: 5s]
    #[arg(long, value_name = "T", value_parser = parse_time)]
    start_time: Option<Duration>,
    /// The time for a submission's build
    #[arg(long, value_name = "T", default_value = "60s", value_parser = parse_time)]
    build_time: Duration,
    /// The memory that a program and its children may hold, on Linux [default: 1GB in the sandbox, and else no limit]
    #[arg(long, value_name = "SIZE")]
    memory: Option<Size>,
    /// Put every program in the sandbox, as folders and source files are. There it reaches no network, and no file or
    /// process outside its own copy. It can still read /etc, /proc and installed software
    #[arg(long)]
    sandbox: bool,
    /// Use no sandbox: every program runs with your own rights
    #[arg(long, conflicts_with = "sandbox")]
    trust: bool,
}

impl Args {
    pub fn limits(&self) -> Limits {
        let sandboxing = match (self.trust, self.sandbox) {
            (true, _) => Sandboxing::Off,
            (false, true) => Sandboxing::All,
            (false, false) => Sandboxing::Submissions,
        };
        Limits {
            times: Times::or_usual(self.move_time, self.start_time),
            build_time: self.build_time,
            memory: self.memory,
            sandboxing,
        }
    }

    pub fn agents(&self, entries: &[Entry], store: &Store) -> Result<Vec<Agent>> {
        let limits = self.limits();
        check_rights(entries.iter().map(|entry| &entry.player), limits)?;
        if self.memory.is_some() && !cfg!(target_os = "linux") {
            complain(
                "only Linux tells how much memory a program holds, so --memory is not enforced",
            );
        }
        let agent = |entry: &Entry| {
            self.agent(&entry.player, limits, store).wrap_err_with(|| entry.name.clone())
        };
        entries.iter().map(agent).collect()
    }

    fn agent(&self, player: &Player, limits: Limits, store: &Store) -> Result<Agent> {
        player.check(self.variant).map_err(usage)?;
        // A program has the same limit, and would be blamed for failing under it.
        if let Player::Program(_) = player
            && let Some(files) = platform::most_open_files()
            && files < FILES_A_GAME
        {
            bail!(
                "programs need {FILES_A_GAME} open files, and only {files} are allowed; raise the limit with ulimit -n"
            );
        }
        Agent::new(player, store, limits)?
            .ok_or_else(|| usage("this is for programs, and a person can't take part"))
    }
}

/// Where there is no sandbox, this refuses a batch, and warns of a folder that is named by hand.
pub fn check_rights<'a>(
    players: impl IntoIterator<Item = &'a Player>,
    limits: Limits,
) -> Result<()> {
    let players = Vec::from_iter(players);
    if limits.sandboxing == Sandboxing::All || players.iter().any(|it| it.comes_by_the_batch()) {
        return require_sandbox(limits);
    }
    if players.iter().any(|player| player.is_submission()) && lacks_sandbox(limits) {
        complain(format_args!("{NO_SANDBOX}, so bots run with your own rights"));
    }
    Ok(())
}

pub fn require_sandbox(limits: Limits) -> Result<()> {
    if lacks_sandbox(limits) {
        return Err(usage(format!("{NO_SANDBOX}. {WAYS_OUT}")));
    }
    Ok(())
}

fn lacks_sandbox(limits: Limits) -> bool {
    limits.sandboxing != Sandboxing::Off && !platform::has_sandbox()
}

/// How many games to play at once, as far as the system's limits allow.
pub fn jobs(wanted: Option<NonZeroUsize>) -> usize {
    let mut jobs = wanted.unwrap_or_else(platform::cores).get() as u64;
    if let Some(files) = platform::most_open_files() {
        jobs = jobs.min(files / FILES_A_GAME);
    }
    if let Some(bytes) = platform::most_address_space() {
        jobs = jobs.min(bytes / ADDRESS_SPACE_A_GAME);
    }
    jobs.max(1) as usize
}
