//! `host` and `join`.

use std::net::Ipv4Addr;
use std::num::NonZeroU32;
use std::time::Duration;
use std::{io, process, thread};

use color_eyre::Result;

use super::flags::settings::{Settings, Switch, is_interactive, positive};
use super::full_screen;
use super::output::usage;
use crate::game::Variant;
use crate::host::Saver;
use crate::host::platform::{self, Exit, Signal};
use crate::host::store::Store;
use crate::link::{Address, Call, Invitation, Visit, parse_own_address};
use crate::plain::line_mode::{Console, LineFriend};
use crate::sentences;
use crate::tui::{Invite, Join, Layer};
use crate::words::Name;

/// After a signal, how long line mode gets to say goodbye. It may be stuck on a full pipe.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, clap::Args)]
pub struct HostArgs {
    #[command(flatten)]
    own: OwnArgs,
    /// The game, such as ultimate, gomoku or 7x6k4
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// Play a match of at most N games, swapping sides after each
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU32>)]
    best_of: Option<NonZeroU32>,
    /// Where to listen; port 0 is any free one [default: this computer's private address]
    #[arg(long, value_name = "IP[:PORT]", value_parser = parse_own_address)]
    address: Option<Address<Ipv4Addr>>,
}

#[derive(Debug, clap::Args)]
pub struct JoinArgs {
    /// The code on your friend's screen, in either case, with or without its dashes [default: ask for it]
    code: Vec<String>,
    #[command(flatten)]
    own: OwnArgs,
    /// Where to go in place of the code's address, as for a tunnel
    #[arg(long, value_name = "HOST[:PORT]")]
    address: Option<Address<String>>,
}

#[derive(Debug, clap::Args)]
struct OwnArgs {
    /// Your name, which your friend sees too
    #[arg(long)]
    name: Option<Name>,
    /// Play line by line, for pipes and screen readers
    #[arg(long, switch = ())]
    plain: Option<bool>,
}

pub fn host(args: HostArgs, settings: &Settings, store: Store) -> Result<Exit> {
    let invitation = Invitation {
        name: args.own.name.clone(),
        variant: args.variant.or(settings.variant).unwrap_or_default(),
        best_of: args.best_of.or(settings.best_of),
        address: args.address,
    };
    if !settings.is_full_screen(args.own.plain) {
        return play_line_by_line(&Call::Invite(invitation), settings, &store);
    }
    full_screen::show(vec![Layer::Invite(Box::new(Invite::new(invitation)))], settings, store)
}

pub fn join(args: JoinArgs, settings: &Settings, store: Store) -> Result<Exit> {
    let is_line_by_line = !settings.is_full_screen(args.own.plain);
    let screen = if !args.code.is_empty() {
        let code = args.code.join(" ").parse().map_err(|slip| usage(sentences::code_slip(slip)))?;
        let visit = Visit { name: args.own.name, code, address: args.address };
        if is_line_by_line {
            return play_line_by_line(&Call::Join(visit), settings, &store);
        }
        Join::on_the_way(visit)
    } else if is_line_by_line {
        return Err(usage("give the code that is on your friend's screen: tictactoe join CODE"));
    } else {
        Join::new(args.own.name, args.address)
    };
    full_screen::show(vec![Layer::Join(Box::new(screen))], settings, store)
}

fn play_line_by_line(call: &Call, settings: &Settings, store: &Store) -> Result<Exit> {
    let game = LineFriend::new();
    let stop = game.stopper();
    platform::watch_signals(move |signal| {
        if let Signal::Stop(exit) = signal {
            stop(exit);
            thread::sleep(GRACE);
            process::exit(exit.status().into());
        }
    })?;
    let saver = Saver::new(store);
    let output = Box::new(platform::stdout());
    let console = Console::new(Box::new(io::empty()), output, settings.look(), is_interactive());
    let played = game.play(call, console, &saver);
    saver.finish();
    store.print_warnings();
    Ok(played?)
}
