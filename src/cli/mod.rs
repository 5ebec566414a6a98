//! The command line: its arguments, and a file for each command.

mod play;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;
use color_eyre::Result;

use crate::exit::{Exit, complain};

/// Tic-tac-toe for the terminal. Run it with no arguments, and two people can play at once.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100)]
struct Cli {
    #[command(flatten)]
    play: play::Args,
}

/// Runs the program.
pub fn run() -> ExitCode {
    let exit = dispatch(Cli::parse()).unwrap_or_else(|error| {
        let cause = error.root_cause().downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
            return Exit::Success;
        }
        complain(format_args!("{error:#}"));
        Exit::Failure
    });
    exit.status().into()
}

fn dispatch(cli: Cli) -> Result<Exit> {
    color_eyre::install()?;
    play::run(cli.play)
}
