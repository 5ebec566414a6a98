//! The bare command, which plays.

use std::io::{self, IsTerminal};
use std::{env, process};

use clap::ColorChoice;
use color_eyre::Result;

use crate::exit::Exit;
use crate::game::{ByMark, Variant};
use crate::look::Look;
use crate::notation::Numbering;
use crate::platform::{self, Signal};
use crate::player::Player;
use crate::series::Series;
use crate::{line, tui};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Who plays X, and goes first: human, or human:NAME
    #[arg(short = 'x', long, value_name = "PLAYER")]
    player_x: Option<Player>,
    /// Who plays O
    #[arg(short = 'o', long, value_name = "PLAYER")]
    player_o: Option<Player>,
    /// Play line by line, for pipes and screen readers
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Number the cells as on a number pad, with 7 8 9 on top
    #[arg(long)]
    numpad: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    no_mouse: bool,
    /// When to use colour; auto respects NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    color: ColorChoice,
}

pub fn run(args: Args) -> Result<Exit> {
    let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let look = Look {
        colour: match args.color {
            ColorChoice::Auto => io::stdout().is_terminal() && !dumb && !no_color,
            choice => choice == ColorChoice::Always,
        },
        ascii: args.ascii || !platform::locale_is_utf8(),
        numbering: if args.numpad { Numbering::Numpad } else { Numbering::Reading },
    };
    let players = ByMark::new(args.player_x.unwrap_or_default(), args.player_o.unwrap_or_default());
    let series = Series::new(players, Variant::CLASSIC);

    if interactive && !args.plain && !dumb {
        return Ok(tui::run(tui::App::new(series, look), !args.no_mouse)?);
    }
    platform::watch_signals(|signal| {
        if let Signal::Stop(exit) = signal {
            process::exit(exit.status().into());
        }
    })?;
    let console = line::Console::new(io::stdin().lock(), io::stdout(), look, interactive);
    line::play(series, console)?;
    Ok(Exit::Success)
}
