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
use crate::link::{Address, Call, Invitation, Proposal, Visit, parse_own_address};
use crate::plain::line_mode::{Console, LineFriend};
use crate::sentences;
use crate::sitting::Series;
use crate::tui::{Join, Layer};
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
    /// Where to listen; port 0 is any free one [default: the address that a friend is likeliest to reach]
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
    /// Play line by line, for pipes
    #[arg(long, switch = ())]
    plain: Option<bool>,
}

pub fn host(args: HostArgs, settings: &Settings, store: Store) -> Result<Exit> {
    let proposal = Proposal {
        variant: args.variant.or(settings.variant).unwrap_or_default(),
        best_of: args.best_of.or(settings.best_of),
    };
    let invitation =
        Invitation { name: args.own.name, proposal, address: args.address, earlier: None };
    make(Call::Invite(invitation), args.own.plain, settings, store)
}

pub fn join(args: JoinArgs, settings: &Settings, store: Store) -> Result<Exit> {
    let JoinArgs { code, own: OwnArgs { name, plain }, address } = args;
    if !code.is_empty() {
        let code = code.join(" ").parse().map_err(|slip| usage(sentences::code_slip(slip)))?;
        return make(
            Call::Join(Visit { name, code, address, earlier: None }),
            plain,
            settings,
            store,
        );
    }
    if !settings.is_full_screen(plain) {
        return Err(usage("give the code that is on your friend's screen: tictactoe join CODE"));
    }
    full_screen::show(vec![Layer::Join(Box::new(Join::new(name, address)))], settings, store)
}

/// Goes on with an unfinished game.
pub fn resume(series: &Series, settings: &Settings, saver: Saver) -> Result<Exit> {
    let call = saver.call_for(series);
    saver.store.print_warnings();
    match call {
        Some(call) => make(call, None, settings, saver.store),
        None => Ok(Exit::Failure),
    }
}

fn make(call: Call, plain: Option<bool>, settings: &Settings, store: Store) -> Result<Exit> {
    if settings.is_full_screen(plain) {
        full_screen::show(vec![Layer::of_call(call)], settings, store)
    } else {
        play_line_by_line(&call, settings, &store)
    }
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
