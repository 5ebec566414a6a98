//! `bot`: one of our own players, for someone else's referee.

use std::io::{self, BufReader};

use color_eyre::Result;

use super::flags::settings::fresh_seed;
use super::output::usage;
use crate::game::{Dice, Seed, Variant};
use crate::host::platform::Exit;
use crate::host::program::{Limits, codingame, st3p};
use crate::host::store::Store;
use crate::host::{Agent, find_player};
use crate::players::{Folder, Player, Protocol};
use crate::words::decoded;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, easy, medium, hard, best, best:90ms, menace or prover
    #[arg(value_parser = |text: &str| find_player(text, Folder::Here))]
    player: Player,
    /// How the referee talks
    #[arg(long, default_value = "codingame", ignore_case = true)]
    protocol: Protocol,
    /// The game, which the CodinGame protocol doesn't tell
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// Make the moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

pub fn run(args: &Args, store: &Store) -> Result<Exit> {
    args.player.check(args.variant).map_err(usage)?;
    args.protocol.check(args.variant).map_err(usage)?;
    let Some(Agent::Computer(computer, _)) = Agent::new(&args.player, store, Limits::default())?
    else {
        return Err(usage("bot serves one of our own computer players, such as best"));
    };
    let dice = Dice { seed: args.seed.unwrap_or_else(fresh_seed), game: 0 };
    let input = BufReader::new(io::stdin());
    match args.protocol {
        Protocol::CodinGame => {
            codingame::serve(&computer, args.variant, dice, decoded(input)?, io::stdout())?
        }
        Protocol::St3p => st3p::serve(&args.player, &computer, dice, input, io::stdout())?,
    }
    Ok(Exit::Success)
}
