//! The options that `tournament` and `check-bot` share.

use std::time::Duration;

use color_eyre::Result;
use color_eyre::eyre::bail;

use crate::cli::output::usage;
use crate::game::Variant;
use crate::platform;
use crate::players::{Agent, Limits, Player};
use crate::store::Store;
use crate::words::parse_time;

/// The pipes of two bots, those of one that is starting, and some to spare.
pub const FILES_A_GAME: u64 = 16;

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
}

impl Args {
    pub fn agent(&self, player: &Player, store: &Store) -> Result<Agent> {
        let usual = Limits::default();
        let limits = Limits {
            each_move: self.move_time.unwrap_or(usual.each_move),
            start: self.start_time.unwrap_or(usual.start),
        };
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
