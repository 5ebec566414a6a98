//! The rules and limits that `tournament` and `check-bot` share.

use std::num::NonZeroUsize;
use std::time::Duration;

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, bail};

use crate::cli::output::usage;
use crate::game::Variant;
use crate::platform::{self, complain};
use crate::players::{Agent, Limits, Player, Times};
use crate::store::Store;
use crate::tournament::Entry;
use crate::words::{Size, all_of, parse_time};

/// The pipes of two bots, those of one that is starting, and some to spare.
const FILES_A_GAME: u64 = 16;
/// A game of two programs has five threads, and glibc sets 64 MiB aside for each.
const ADDRESS_SPACE_A_GAME: u64 = 384 << 20;
/// The most that a `bot.toml` can ask of `check-bot`.
const LONGEST_ON_REQUEST: Duration = Duration::from_secs(60);
const NO_SANDBOX: &str =
    "this computer has no sandbox, which needs Linux 5.13 or later with Landlock";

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
    /// Put every program in the sandbox, as submissions always are on Linux. There it can't read your files or
    /// another bot's, write outside its own copy, open a TCP connection or signal other programs. It can still read
    /// /etc, /proc and installed software, see that a file exists and change its permissions, fill the disk, start many
    /// processes, and on most kernels use UDP and local sockets
    #[arg(long)]
    sandbox: bool,
}

impl Args {
    pub fn limits(&self) -> Limits {
        Limits {
            times: Times::or_usual(self.move_time, self.start_time),
            build_time: self.build_time,
            memory: self.memory,
            sandbox: self.sandbox,
            ..Limits::default()
        }
    }

    /// A `bot.toml` may ask for more of a time that no flag gives.
    pub fn generous_limits(&self) -> Limits {
        let each_move = self.move_time.unwrap_or(LONGEST_ON_REQUEST);
        let start = self.start_time.unwrap_or(LONGEST_ON_REQUEST);
        Limits { longest_on_request: Times { each_move, start }, ..self.limits() }
    }

    pub fn agents(&self, entries: &[Entry], limits: Limits, store: &Store) -> Result<Vec<Agent>> {
        if self.sandbox && platform::sandbox_gaps().is_none() {
            bail!(NO_SANDBOX);
        }
        if self.memory.is_some() && !cfg!(target_os = "linux") {
            complain(
                "only Linux tells how much memory a program holds, so --memory is not enforced",
            );
        }
        if self.sandbox || entries.iter().any(|entry| entry.player.is_submission()) {
            warn_of_gaps_in_the_sandbox();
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

pub fn warn_of_gaps_in_the_sandbox() {
    match platform::sandbox_gaps() {
        None => complain(format_args!("{NO_SANDBOX}, so submissions run with your own rights")),
        Some(gaps) if gaps.is_empty() => {}
        Some(gaps) => {
            complain(format_args!("in this kernel's sandbox, a bot can still {}", all_of(&gaps)))
        }
    }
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
